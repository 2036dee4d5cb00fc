#include <stdio.h>

int main()
{
    double saldo, tasa, cuota, pago = 0, suma = 0;
    int mes = 0;
    printf("Cuanto te prestan? ");
    scanf("%lf", &saldo);
    printf("Interes mensual en %%? ");
    scanf("%lf", &tasa);
    printf("Cuanto pagas al mes? ");
    scanf("%lf", &cuota);
    printf("\nMes      Pago     Saldo\n");
    do {
        mes++;
        saldo = saldo + saldo * tasa / 100;
        if (mes % 12 == 0) saldo = saldo + 15;
        if (saldo > cuota) pago = cuota;
        else pago = saldo;
        saldo = saldo - pago;
        suma = suma + pago;
        printf("%3d %9.2f %9.2f\n", mes, pago, saldo);
    } while (saldo > 0);
    printf("\nTardas %d meses y pagas en total %.2f euros.\n", mes, suma);
    printf("El ultimo pago es de %.2f euros.\n", pago);
    return 0;
}
