#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int min, cola = 0, aten = 0, perd = 0, acum = 0, i = 0;
    float prob, promedio;
    srand(time(NULL));
    printf("Dame los minutos: ");
    scanf("%d", &min);
    printf("Dame la probabilidad: ");
    scanf("%f", &prob);
    while (i < min) {
        if (rand() / (float)RAND_MAX < prob) {
            if (cola == 4) perd++;
            else cola++;
        }
        if (cola > 0 && rand() % 100 < 50) {
            cola--;
            aten++;
        }
        acum += cola;
        i++;
    }
    promedio = acum / min;
    printf("Se atendieron %d clientes\n", aten);
    printf("Se perdieron %d clientes\n", perd);
    printf("La cola promedio fue de %.2f\n", promedio);
    return 0;
}
