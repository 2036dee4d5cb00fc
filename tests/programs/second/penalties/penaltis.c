#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(){
    int i,zona,portero,aciertos=0,fallos=0,d=0,c=0,z=0;
    srand(time(NULL));
    for(i=0;i<5;i++){
        do{
            printf("Lanzamiento %d. Introduce la zona (1-6): ",i+1);
            if(scanf("%d",&zona)!=1) return 1;
        }while(zona<1||zona>6);
        portero=rand()%6+1;
        if(portero==zona){
            printf("Parada del portero\n");
            fallos++;
        }else{
            printf("Gol! El portero fue a la %d\n",portero);
            aciertos++;
            if(zona==1||zona==6) d++;
            else if(zona==2||zona==5) c++;
            else z++;
        }
    }
    printf("\nAciertos: %d\tFallos: %d\n",aciertos,fallos);
    printf("Der: %d\tCentro: %d\tIzq: %d\n",d,c,z);
    printf("Has marcado mas por ");
    if(d>c&&d>z) printf("la derecha\n");
    else if(c>z) printf("el centro\n");
    else printf("la izquierda\n");
    if(!d) printf("No has marcado por la derecha\n");
    if(!c) printf("No has marcado por el centro\n");
    if(!z) printf("No has marcado por la izquierda\n");
    system("pause");
    return 0;
}
