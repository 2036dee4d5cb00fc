#include <stdio.h>

int main() {
    double cuota, tasa, saldo = 0, interes, ti = 0, td = 0;
    int meses, m = 1;
    printf("Cuota: ");
    scanf("%lf", &cuota);
    printf("Meses: ");
    scanf("%d", &meses);
    printf("Interes mensual (%%): ");
    scanf("%lf", &tasa);
    printf("\nMES\tINTERES\tSALDO\n");
    while (m <= meses) {
        saldo += cuota;
        td += cuota;
        interes = saldo * tasa / 100;
        ti += interes;
        saldo += interes;
        if (m % 12 == 0) saldo += 25;
        printf("%d\t%.2f\t%.2f\n", m, interes, saldo);
        m++;
    }
    printf("\nDEPOSITADO\tINTERESES\tSALDO FINAL\n");
    printf("%.2f\t\t%.2f\t\t%.2f\n", td, ti, saldo);
    return 0;
}
