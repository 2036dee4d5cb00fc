#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    double c, x, suma = 0, max = 0, min = 1000;
    int cont = 0;
    srand(time(NULL));
    do {
        printf("Capacidad en kg (350 a 650): ");
        if (scanf("%lf", &c) != 1) return 1;
    } while (c < 350 || c > 650);
    while (1) {
        x = 40.0 - 30.0 * rand() / RAND_MAX;
        if (suma + x > c) break;
        suma += x;
        cont++;
        if (x < min) min = x;
        if (x > max) max = x;
    }
    printf("Cantidad de cajas: %d\nPeso acumulado: %lf\nMenor peso: %lf\nMayor peso: %lf\n", cont, suma, min, max);
    return 0;
}
