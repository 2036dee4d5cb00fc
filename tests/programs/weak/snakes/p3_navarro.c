#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(){
    int j1=0,j2=0,n1=0,n2=0,d,m;
    srand(time(NULL));
    m=rand()%2+1;
    printf("Empieza el jugador %d\n",m);
    do{
        d=rand()%6+1;
        if(m==1){
            j1=j1+d;
            n1++;
            if(j1==4||j1==9||j1==29||j1==34||j1==46) j1=j1+3;
            if(j1==8||j1==19||j1==38||j1==50||j1==60) j1=j1-3;
            printf("Jugador 1: dado %d, casilla %d\n",d,j1);
            m=2;
        }else{
            j2=j2+d;
            n2++;
            if(j2==4||j2==9||j2==29||j2==34||j2==46) j2=j2+3;
            if(j2==8||j2==19||j2==38||j2==50||j2==60) j2=j2-3;
            printf("Jugador 2: dado %d, casilla %d\n",d,j2);
            m=1;
        }
    }while(j1<64);
    printf("Tiradas jugador 1: %d\nTiradas jugador 2: %d\n",n1,n2);
    if(j1>j2) printf("Ha ganado el jugador 1\n");
    else printf("Ha ganado el jugador 2\n");
    return 0;
}
