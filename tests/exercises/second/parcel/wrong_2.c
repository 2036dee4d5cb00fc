#include <stdio.h>

int main() {
    int peso, km, servicio, base;
    float precio;
    printf("Peso: ");
    scanf("%d", &peso);
    printf("Distancia: ");
    scanf("%d", &km);
    printf("Servicio (1 normal, 2 urgente): ");
    scanf("%d", &servicio);
    if (peso <= 5) {
        base = 4;
        printf("Categoria: ligero\n");
    } else if (peso <= 12) {
        base = 9;
        printf("Categoria: mediano\n");
    } else {
        base = 15;
        printf("Categoria: pesado\n");
    }
    if (servicio == 2) precio = base + km * 0.02 * 1.5;
    else precio = base + km * 0.02;
    printf("Precio final: %.2f\n", precio);
    return 0;
}
