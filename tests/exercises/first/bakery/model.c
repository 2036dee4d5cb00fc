#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define CUPO 4

/* Real uniforme en [0, 1) */
double uniforme(void)
{
    return rand() / (RAND_MAX + 1.0);
}

int main(void)
{
    int minutos, fila = 0, atendidos = 0, perdidos = 0, suma = 0;
    double p;

    srand(time(NULL));
    printf("Minutos a simular: ");
    scanf("%d", &minutos);
    printf("Probabilidad de llegada: ");
    scanf("%lf", &p);

    for (int t = 0; t < minutos; t++) {
        if (uniforme() < p) {
            if (fila < CUPO)
                fila++;
            else
                perdidos++;
        }
        if (fila > 0 && uniforme() < 0.5) {
            fila--;
            atendidos++;
        }
        suma += fila;
    }

    printf("Clientes atendidos: %d\n", atendidos);
    printf("Clientes perdidos: %d\n", perdidos);
    printf("Largo promedio de la fila: %.2f\n", (double) suma / minutos);
    return 0;
}
