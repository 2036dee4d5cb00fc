#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int i, disparo, meta;
    int goles=0, fallos=0, gd=0, gc=0, gi=0;
    srand(time(NULL));

    for(i=1; i<=5; i++)
    {
        printf("Disparo %i. Escribe un numero del 1 al 6: ", i);
        scanf("%i", &disparo);
        meta = (rand() % 6) + 1;
        printf("El guardameta se lanza a %i\n", meta);
        if(disparo == meta)
        {
            printf("Fallo\n");
            fallos =+ 1;
        }
        else
        {
            printf("Gol\n");
            goles++;
            if(disparo==1 || disparo==6) gd++;
            if(disparo==2 || disparo==5) gc++;
            if(disparo==3 || disparo==4) gi++;
        }
    }
    printf("Goles: %i\n", goles);
    printf("Fallos: %i\n", fallos);
    printf("Goles derecha: %i\nGoles centro: %i\nGoles izquierda: %i\n", gd, gc, gi);
    if(gd>gc && gd>gi) printf("Mas goles por la derecha\n");
    if(gc>gd && gc>gi) printf("Mas goles por el centro\n");
    if(gi>gd && gi>gc) printf("Mas goles por la izquierda\n");
    if(gd==0) printf("Ningun gol por la derecha\n");
    if(gc==0) printf("Ningun gol por el centro\n");
    if(gi==0) printf("Ningun gol por la izquierda\n");
    return 0;
}
