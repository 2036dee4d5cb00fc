#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "tablero.h"

int main(void) {
    int casilla[2] = {0, 0}, jugadas[2] = {0, 0};
    srand(time(NULL));
    int j = rand() % 2;
    printf("Sorteo: parte el jugador %c\n", 'A' + j);
    while (casilla[0] <= 64 && casilla[1] <= 64) {
        printf("Jugador %c, presiona ENTER para lanzar", 'A' + j);
        getchar();
        int d = dado();
        casilla[j] += d;
        casilla[j] += efecto(casilla[j]);
        jugadas[j]++;
        printf(" salio %d, estas en %d\n", d, casilla[j]);
        j = !j;
    }
    printf("Fin del juego. Vencedor: jugador %c\n", 'A' + !j);
    for (j = 0; j < 2; j++)
        printf("El jugador %c realizo %d lanzamientos\n", 'A' + j, jugadas[j]);
    return 0;
}
