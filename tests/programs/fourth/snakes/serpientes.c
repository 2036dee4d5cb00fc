#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int p1=0,p2=0,t1=0,t2=0,dado,turno;
    srand(time(NULL));
    system("cls");
    turno=rand()%2+1;
    printf("Inicia el jugador %d\n",turno);
    do{
        dado=rand()%6+1;
        if(turno==1){
            p1+=dado; t1++;
            if(p1==4||p1==9||p1==29||p1==34||p1==46) p1+=3;
            else if(p1==8||p1==19||p1==38||p1==50||p1==60) p1-=3;
            turno=2;
        }
        else if(turno==2){
            p2+=dado; t2++;
            if(p2==4||p2==9||p2==29||p2==34||p2==46) p2+=3;
            else if(p2==8||p2==19||p2==38||p2==50||p2==60) p2-=3;
            turno=1;
        }
        printf("Dado: %d\tJ1: %d\tJ2: %d\n",dado,p1,p2);
    }while(p1<64 && p2<64);
    printf("\nTiros J1: %d\nTiros J2: %d\n",t1,t2);
    if(p1>=64) printf("GANA J1\n"); else printf("GANA J2\n");
    system("pause");
    return 0;
}
