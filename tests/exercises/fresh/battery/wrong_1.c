#include <stdio.h>

int main()
{
    int ci, cf, gasto, nv = 0, acumulado = 0;
    float prom, porc;
    printf("Ingrese la carga inicial: ");
    scanf("%d", &ci);
    printf("Ingrese el consumo del primer viaje: ");
    scanf("%d", &gasto);
    cf = ci;
    while (cf - gasto >= 10)
    {
        nv = nv + 1;
        cf = cf - gasto;
        acumulado = acumulado + gasto;
        gasto = gasto + 2;
        if (nv % 3 == 0)
        {
            cf = cf + 4;
        }
    }
    prom = (float)acumulado / nv;
    porc = cf * 100 / ci;
    printf("Se hicieron %d viajes\n", nv);
    printf("La carga final es %d\n", cf);
    printf("El consumo promedio es %.2f\n", prom);
    printf("Queda el %.2f por ciento\n", porc);
    return 0;
}
