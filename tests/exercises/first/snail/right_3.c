#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int prof, h = 0, dia = 0, suma = 0, fondo = 0, fuera = 0;
    int sube, baja;
    srand(time(NULL));
    printf("Ingrese la profundidad: ");
    scanf("%d", &prof);
    while (fuera == 0) {
        sube = rand() % 6 + 1;
        baja = rand() % 3;
        dia++;
        suma += sube;
        h += sube;
        if (h >= prof) {
            fuera = 1;
        } else if (baja >= h) {
            h = 0;
            fondo++;
        } else {
            h -= baja;
        }
    }
    printf("\nDias\tSubido\tNoches en fondo\n");
    printf("%d\t%d\t%d\n", dia, suma, fondo);
    return 0;
}
