#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "ayuda.h"

int main() {
    int zonas[7] = {0}, errados = 0, n = 5, z;
    srand(time(0));
    while (n--) {
        system("clear");
        dibujar();
        printf("Te quedan %d penales. Tu eleccion: ", n + 1);
        scanf("%i", &z);
        if (atajo(z)) { errados++; printf("Uyyy, atajado\n"); }
        else { zonas[z]++; printf("Adentro!\n"); }
    }
    reporte(zonas[1] + zonas[6], zonas[2] + zonas[5], zonas[3] + zonas[4], errados);
    return 0;
}
