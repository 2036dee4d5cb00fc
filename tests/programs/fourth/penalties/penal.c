#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(){
    int i,tiro,port,gol=0,fallo=0,d=0,c=0,iz=0;
    srand(time(NULL));
    for(i=1;i<=5;i++){
        do{
            printf("Tiro %d. Escoja zona del 1 al 6: ",i);
            scanf("%d",&tiro);
        }while(tiro<1||tiro>6);
        port=rand()%6+1;
        if(tiro==port){
            printf("La paro!\n");
            fallo++;
        }else{
            printf("GOOOL, el portero fue a la %d\n",port);
            gol++;
            switch(tiro){
                case 1: case 6: d++; break;
                case 2: case 5: c++; break;
                case 3: case 4: iz++; break;
            }
        }
    }
    printf("\nGoles anotados: %d\nTiros fallados: %d\n",gol,fallo);
    printf("Derecha: %d\nCentro: %d\nIzquierda: %d\n",d,c,iz);
    if(d>c&&d>iz) printf("Mas goles: derecha\n");
    if(c>d&&c>iz) printf("Mas goles: centro\n");
    if(iz>d&&iz>c) printf("Mas goles: izquierda\n");
    if(d==0) printf("Sin goles: derecha\n");
    if(c==0) printf("Sin goles: centro\n");
    if(iz==0) printf("Sin goles: izquierda\n");
    system("PAUSE");
    return 0;
}
