#include <stdio.h>

int main(void)
{
    int x, n = 0, s = 0, aprobados = 0, max = 0;
    printf("Nota: ");
    scanf("%d", &x);
    while (x > 0) {
        n++;
        s += x;
        if (x >= 5)
            aprobados++;
        if (x > max)
            max = x;
        printf("Nota: ");
        scanf("%d", &x);
    }
    printf("Total de notas: %d\n", n);
    printf("Total de aprobados: %d\n", aprobados);
    printf("Media: %.2f\n", n > 0 ? (float)s / n : 0.0);
    printf("Maxima: %d\n", max);
    return 0;
}
