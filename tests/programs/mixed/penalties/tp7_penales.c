#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int i, z, arq, g = 0, f = 0, de = 0, ce = 0, iz = 0;
    srand(time(NULL));
    for (i = 1; i < 6; i++) {
        printf("Penal nro %d. Ingrese zona: ", i);
        scanf("%d", &z);
        arq = rand() % 6;
        printf("Arquero: %d\n", arq);
        if (z == arq) { f++; puts("Atajado"); continue; }
        g++; puts("Gol");
        if (z == 1 || z == 6) de++; else if (z == 2 || z == 5) ce++; else iz++;
    }
    printf("Goles %d\nFallados %d\nDerecha %d\nCentro %d\nIzquierda %d\n", g, f, de, ce, iz);
    printf("Mas goles: %s\n", de > ce && de > iz ? "derecha" : ce > iz ? "centro" : "izquierda");
    if (!de) puts("Sin goles: derecha");
    if (!ce) puts("Sin goles: centro");
    if (!iz) puts("Sin goles: izquierda");
    return 0;
}
