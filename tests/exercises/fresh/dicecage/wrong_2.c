#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int n, elegido, i, j, coinc;
    int saldo = 30, max = 30, ganadas = 0;
    float porcentaje;
    srand(time(NULL));
    do {
        printf("Numero de rondas (6 a 12): ");
        scanf("%d", &n);
    } while (n < 6 || n > 12);
    for (i = 1; i <= n; i++) {
        printf("Ronda %d, elige numero: ", i);
        scanf("%d", &elegido);
        coinc = 0;
        for (j = 1; j <= 3; j++)
            if (1 + rand() % 6 == elegido) coinc++;
        if (coinc == 0) saldo -= 2;
        else {
            ganadas++;
            saldo += coinc == 3 ? 12 : coinc * 2;
        }
        if (saldo > max) max = saldo;
    }
    porcentaje = ganadas * 100 / n;
    printf("\nSaldo final: %d fichas\nSaldo maximo: %d fichas\nPorcentaje ganado: %.2f\n", saldo, max, porcentaje);
    return 0;
}
