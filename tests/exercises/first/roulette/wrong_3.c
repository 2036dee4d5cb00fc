#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int saldo, apuesta, alto, ganadas = 0, ronda = 0, n;
    char op[16];
    srand(time(NULL));
    printf("Cuanto dinero tiene? ");
    scanf("%d", &saldo);
    printf("Cuanto apuesta cada vez? ");
    scanf("%d", &apuesta);
    alto = saldo;
    while (saldo > apuesta && ronda < 6)
    {
        printf("Escriba par o impar: ");
        scanf("%15s", op);
        n = rand() % 37;
        if (n != 0 && ((op[0] == 'p' && n % 2 == 0) || (op[0] == 'i' && n % 2 == 1)))
        {
            saldo = saldo + apuesta;
            ganadas++;
            if (saldo > alto) alto = saldo;
        }
        else saldo = saldo - apuesta;
        ronda++;
    }
    printf("Saldo final: $%d\n", saldo);
    printf("Saldo mas alto: $%d\n", alto);
    printf("Rondas ganadas: %d\n", ganadas);
    return 0;
}
