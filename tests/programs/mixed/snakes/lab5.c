#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    int pre[] = {4, 9, 29, 34, 46}, cas[] = {8, 19, 38, 50, 60};
    int pos[2] = {1, 1}, n[2] = {0, 0}, j, i, d;
    srand(time(NULL));
    j = rand() % 2;
    printf("Moneda: %d\n", j + 1);
    for (;; j = 1 - j) {
        d = rand() % 6 + 1;
        pos[j] += d; n[j]++;
        for (i = 0; i <= 4; i++) if (pos[j] == pre[i]) pos[j] += 3;
        for (i = 0; i < 4; i++) if (pos[j] == cas[i]) pos[j] -= 3;
        printf("Jugador %d saco %d -> %d\n", j + 1, d, pos[j]);
        if (pos[j] >= 64) break;
    }
    printf("Gano el jugador %d\nTurnos jugador 1: %d\nTurnos jugador 2: %d\n", j + 1, n[0], n[1]);
    return 0;
}
