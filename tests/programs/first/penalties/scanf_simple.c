#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(){
    int i, zona, portero;
    int goles=0, fallos=0, d=0, c=0, iz=0;
    srand(time(NULL));
    for(i=1;i<=5;i++){
        do{
            printf("Tiro %d. Dame la zona (1-6): ", i);
            scanf("%d",&zona);
        }while(zona<1 || zona>6);
        portero=rand()%6+1;
        if(zona==portero){
            printf("Fallaste\n");
            fallos++;
        }else{
            printf("Anotaste\n");
            goles++;
            if(zona==1||zona==6) d++;
            if(zona==2||zona==5) c++;
            if(zona==3||zona==4) iz++;
        }
    }
    printf("\nTotal de goles: %d\nTotal de fallos: %d\n",goles,fallos);
    printf("Der: %d  Centro: %d  Izq: %d\n",d,c,iz);
    if(d>c && d>iz) printf("Metiste mas goles a la derecha\n");
    else if(c>d && c>iz) printf("Metiste mas goles al centro\n");
    else if(iz>d && iz>c) printf("Metiste mas goles a la izquierda\n");
    else printf("Hay empate entre lados\n");
    if(d==0) printf("No metiste goles a la derecha\n");
    if(c==0) printf("No metiste goles al centro\n");
    if(iz==0) printf("No metiste goles a la izquierda\n");
    return 0;
}
