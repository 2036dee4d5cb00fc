#include <stdio.h>

int puedeViajar(int q, int g) {
    return q - g > 9;
}

int main() {
    char nombre[40];
    int q0, q, g, v, total = 0;
    printf("Nombre del operador: ");
    scanf("%39s", nombre);
    printf("Carga con que sale el dron: ");
    scanf("%d", &q0);
    printf("Gasto del viaje 1: ");
    scanf("%d", &g);
    q = q0;
    for (v = 0; puedeViajar(q, g); g += 2) {
        v++;
        total = total + g;
        q = q - g;
        if (v % 3 == 0) q = q + 4;
    }
    printf("\n--- Informe para %s ---\n", nombre);
    printf("viajes=%d carga=%d promedio=%.1f porcentaje=%.3f\n", v, q, total / (float)v, q * 100.0 / q0);
    return 0;
}
