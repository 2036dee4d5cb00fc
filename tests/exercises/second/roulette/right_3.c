#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int tipo, apuesta, n, i, num, g = 0, p = 0;
    srand(time(NULL));
    printf("Apuesta por ronda: ");
    scanf("%d", &apuesta);
    printf("Escriba 0 para par o 1 para impar: ");
    scanf("%d", &tipo);
    printf("Numero de rondas: ");
    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        num = rand() % 37;
        printf("Sale el %d\n", num);
        if (num != 0 && num % 2 == tipo) g++;
        else p++;
    }
    printf("Ganadas: %d  Perdidas: %d  Balance: %d pesos\n", g, p, (g - p) * apuesta);
    return 0;
}
