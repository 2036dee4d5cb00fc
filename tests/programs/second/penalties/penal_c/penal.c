#include <stdio.h>
#include <stdlib.h>
#include "penal.h"

int aleatorio(int max) { return rand() % max + 1; }

int columna(int zona)
{
    switch (zona) {
        case 3: case 4: return 0;
        case 2: case 5: return 1;
        default: return 2;
    }
}

void informe(int g[3], int atajados)
{
    char n[3][12] = {"Izquierda", "Centro", "Derecha"};
    int i, mayor = 0, vacio = -1;
    printf("a) Cantidad de goles: %d\n", g[0] + g[1] + g[2]);
    printf("b) Cantidad de atajados: %d\n", atajados);
    printf("c) Goles por lado\n");
    for (i = 0; i < 3; i++) {
        printf("   %s = %d\n", n[i], g[i]);
        if (g[i] > g[mayor]) mayor = i;
        if (g[i] == 0) vacio = i;
    }
    printf("d) Lado por el que entraron mas goles:\n   %s\n", n[mayor]);
    printf("e) Lado por el que no entro ningun gol:\n   %s\n", vacio < 0 ? "no hay" : n[vacio]);
}
