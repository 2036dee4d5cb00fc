#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    const char *lado[] = {"DERECHA", "CENTRO", "IZQUIERDA"};
    int portero[5], g[3] = {0, 0, 0}, i, z, total = 0, mejor = 0;
    srand(time(NULL));
    for (i = 0; i < 5; i++) portero[i] = rand() % 6;
    for (i = 0; i < 5; i++) {
        printf("[%d/5] zona? ", i + 1);
        scanf("%d", &z);
        if (z % 6 == portero[i]) puts("parada");
        else { puts("gol"); total++; g[z <= 3 ? z - 1 : 6 - z]++; }
    }
    printf("Goles: %d (%.1f%%)\nFallos: %d (%.1f%%)\n", total, total * 20.0, 5 - total, 100 - total * 20.0);
    for (i = 0; i < 3; i++) {
        printf("  %d gol(es) por %s\n", g[i], lado[i]);
        if (g[i] > g[mejor]) mejor = i;
    }
    printf("Lado con mas goles:\n  %s\n", lado[mejor]);
    printf("Lado sin ningun gol:\n");
    for (i = 0; i < 3; i++) if (g[i] == 0) printf("  %s\n", lado[i]);
    return 0;
}
