#include <stdio.h>

int main()
{
    int nota, cont = 0, apr = 0, mayor = 0;
    float suma = 0, prom = 0;
    do {
        printf("Ingrese nota (-1 = fin): ");
        scanf("%d", &nota);
        if (nota != -1) {
            cont++;
            suma = suma + nota;
            if (nota > 4) apr++;
            if (nota > mayor) mayor = nota;
        }
    } while (nota != -1);
    if (cont != 0)
        prom = suma / cont;
    printf("\nCantidad: %d  Aprobados: %d  Promedio: %.2f  Mayor: %d\n", cont, apr, prom, mayor);
    return 0;
}
