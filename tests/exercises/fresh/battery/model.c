#include <stdio.h>

#define RESERVA 10

int main(void)
{
    int inicial, carga, consumo;
    int viajes = 0, gastado = 0;

    printf("Carga inicial: ");
    scanf("%d", &inicial);
    printf("Consumo del primer viaje: ");
    scanf("%d", &consumo);

    carga = inicial;
    while (carga - consumo >= RESERVA) {
        carga -= consumo;
        gastado += consumo;
        viajes++;
        if (viajes % 3 == 0)
            carga += 4;
        consumo += 2;
    }

    printf("Viajes: %d\n", viajes);
    printf("Carga final: %d\n", carga);
    printf("Consumo promedio: %.2f\n", (double) gastado / viajes);
    printf("Porcentaje restante: %.2f\n", 100.0 * carga / inicial);
    return 0;
}
