#include <stdio.h>

int main(void)
{
    int importe, cuota, meses = 0, intereses;
    double interes, deuda, total = 0, ultimo = 0;
    printf("Importe: ");
    scanf("%d", &importe);
    printf("Interes: ");
    scanf("%lf", &interes);
    printf("Cuota: ");
    scanf("%d", &cuota);
    deuda = importe;
    while (deuda > 0) {
        meses++;
        intereses = deuda * interes / 100;
        deuda += intereses;
        if (meses % 12 == 0)
            deuda += 15;
        ultimo = deuda < cuota ? deuda : cuota;
        total += ultimo;
        deuda -= ultimo;
    }
    printf("meses=%d  ultimo pago=%.2f  total pagado=%.2f\n", meses, ultimo, total);
    return 0;
}
