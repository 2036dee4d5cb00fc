#include <stdio.h>
int main(void) {
    int l, a, m;
    printf("Largo en metros: ");
    scanf("%d", &l);
    printf("Ancho en metros: ");
    scanf("%d", &a);
    printf("Numero de manos: ");
    scanf("%d", &m);
    int s = 5 * (l + a) - 4;
    int b = (s * m + 23) / 24;
    double total = b * 22.0;
    if (b > 4) total *= 0.9;
    printf("Pared a pintar = %d m2\nBotes necesarios = %d\nTotal a pagar = %.2f\n", s, b, total);
    return 0;
}
