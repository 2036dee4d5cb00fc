/* Fundamentos de programacion - Nuria Soler */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define META 64
#define AZAR(n) (1 + (int)((n) * (rand() / (RAND_MAX + 1.0))))

int main(void)
{
    int destino[META + 7], ficha[2] = {0, 0}, veces[2] = {0, 0};
    int i, t, d;

    for (i = 0; i < META + 7; i++) destino[i] = i;
    destino[4] = 7;  destino[9] = 12;  destino[29] = 32; destino[34] = 37; destino[46] = 49;
    destino[8] = 5;  destino[19] = 16; destino[38] = 35; destino[50] = 47; destino[60] = 57;

    srand(time(NULL));
    t = AZAR(2) - 1;
    printf("Empieza el jugador %d\n\nJug Dado Casilla\n", t + 1);
    for (;; t = !t) {
        d = AZAR(6);
        ficha[t] = destino[ficha[t] + d];
        veces[t]++;
        printf("%3d %4d %7d\n", t + 1, d, ficha[t]);
        if (ficha[t] >= META) break;
    }
    printf("\nGana el jugador %d con %d tiradas.\n", t + 1, veces[t]);
    printf("Pierde el jugador %d con %d tiradas.\n", !t + 1, veces[!t]);
    return 0;
}
