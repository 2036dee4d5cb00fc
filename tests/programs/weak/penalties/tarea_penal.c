#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(){
    int i,z,a,gol=0,no=0,d=0,c=0,q=0;
    srand(time(NULL));
    printf("Zona a la que va a patear (1-6): ");
    scanf("%d",&z);
    for(i=1;i<=5;i++){
        a=rand()%6+1;
        if(a==z){
            printf("Penal %d: atajado\n",i);
            no++;
        }else{
            printf("Penal %d: gol\n",i);
            gol++;
            if(z==1||z==6) d++;
            if(z==2||z==5) c++;
            if(z==3||z==4) q++;
        }
    }
    printf("Goles: %d\nFallados: %d\n",gol,no);
    printf("Derecha: %d\nCentro: %d\nIzquierda: %d\n",d,c,q);
    if(d>c&&d>q) printf("Mas goles en la derecha\n");
    if(c>d&&c>q) printf("Mas goles en el centro\n");
    if(q>d&&q>c) printf("Mas goles en la izquierda\n");
    if(d==0) printf("Sin goles en la derecha\n");
    if(c==0) printf("Sin goles en el centro\n");
    if(q==0) printf("Sin goles en la izquierda\n");
    system("pause");
    return 0;
}
