#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    char *nom[] = {"derecha", "centro", "izquierda"};
    int g[3] = {0, 0, 0}, i, z, a, goles = 5, may = 0;
    srand(time(NULL));
    for (i = 5; i > 0; i--) {
        printf("Zona del disparo: ");
        scanf("%d", &z);
        do a = rand() % 10; while (a < 1 || a > 6);
        printf("Pelota a la %d, arquero a la %d\n", z, a);
        if (a == z) goles--; else g[z < 4 ? z - 1 : 6 - z]++;
    }
    printf("Goles: %d\nFallos: %d\n", goles, 5 - goles);
    for (i = 0; i < 3; i++) { printf("Goles (%s): %d\n", nom[i], g[i]); if (g[i] > g[may]) may = i; }
    printf("Lado con mas goles -> %s\n", nom[may]);
    for (i = 0; i < 3; i++) if (g[i] == 0) printf("Lado sin goles -> %s\n", nom[i]);
    return 0;
}
