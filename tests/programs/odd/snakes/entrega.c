#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int pos[3] = {0}, suma[3] = {0}, j, d, p;
    srand(time(NULL));
    while (pos[1] < 64 && pos[2] < 64) {
        j = rand() % 2 + 1;
        d = rand() % 6 + 1;
        p = pos[j] + d;
        if (p == 4 || p == 9 || p == 29 || p == 34 || p == 46) p += 3;
        else if (p == 8 || p == 19 || p == 38 || p == 50 || p == 60) p -= 3;
        pos[j] = p;
        suma[j] += d;
        printf("Turno del jugador %d: dado %d, casilla %d\n", j, d, p);
    }
    printf("Veces que jugo el jugador 1: %d\nVeces que jugo el jugador 2: %d\n", suma[1], suma[2]);
    if (pos[1] < pos[2]) printf("Gana el jugador 1\n");
    else printf("Gana el jugador 2\n");
    return 0;
}
