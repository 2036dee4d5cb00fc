#include <stdio.h>
#include <stdlib.h>
#include <time.h>

double aleatorio(void)
{
    return -10 + 20 * (rand() / (double)RAND_MAX);
}

int main(void)
{
    int dardos, puntos = 0, dianas = 0, fuera = 0;
    double media, porc;
    srand(time(NULL));
    printf("Cuantos dardos quieres lanzar? ");
    scanf("%d", &dardos);
    for (int t = 1; t <= dardos; t++) {
        double a = aleatorio(), b = aleatorio();
        double c = a * a + b * b;
        if (c <= 3 * 3) {
            puntos += 10;
            dianas++;
        } else if (c <= 6 * 6)
            puntos += 5;
        else if (c <= 10 * 10)
            puntos += 1;
        else
            fuera++;
    }
    media = puntos / dardos;
    porc = 100.0 * fuera / dardos;
    printf("Has hecho %d dianas\n", dianas);
    printf("Media de puntos: %.2f\n", media);
    printf("Has fallado un %.2f%%\n", porc);
    return 0;
}
