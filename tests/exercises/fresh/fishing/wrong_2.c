#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int n, i, guardados = 0, devueltos = 0, total = 0;
    double minimo, peso, prom = 0;
    srand(time(NULL));
    printf("Digite el numero de lances: ");
    scanf("%d", &n);
    printf("Digite el peso minimo: ");
    scanf("%lf", &minimo);
    for (i = 1; i <= n; i++) {
        if (rand() % 10 < 4) {
            peso = 0.2 + 2.8 * rand() / (double)RAND_MAX;
            if (peso >= minimo) {
                guardados++;
                total += peso;
            } else {
                devueltos++;
            }
        }
    }
    if (guardados > 0) prom = (double)total / guardados;
    printf("Guardados: %d\nDevueltos: %d\nPromedio: %.2lf kg\n", guardados, devueltos, prom);
    return 0;
}
