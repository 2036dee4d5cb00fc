#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int dados(void)
{
    int d1 = rand() % 6;
    int d2 = rand() % 6;
    return d1 + d2 + 2;
}

int main(void)
{
    int punto, s, veces = 1, gano;
    srand(time(NULL));
    punto = dados();
    printf("Suma del primer lanzamiento: %d\n", punto);
    switch (punto) {
    case 7: case 11:
        gano = 1;
        break;
    case 2: case 3: case 12:
        gano = 0;
        break;
    default:
        printf("Hay que repetir el punto para ganar\n");
        do {
            s = dados();
            veces++;
            printf("  sale %d\n", s);
        } while (s != 7 && s != punto);
        gano = (s != 7);
    }
    if (gano)
        printf("El jugador GANA en %d lanzamiento(s)\n", veces);
    else
        printf("El jugador PIERDE en %d lanzamiento(s)\n", veces);
    return 0;
}
