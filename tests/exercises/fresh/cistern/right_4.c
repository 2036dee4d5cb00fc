#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#define DIAS 15
#define MAXIMO 70

int main()
{
    char est[20];
    float v;
    int d = 0, nll = 0, nesc = 0, prob;
    srand(time(NULL));
    printf("SIMULADOR DE ALJIBE\n");
    printf("Escriba la estacion (seca o humeda): ");
    scanf("%19s", est);
    printf("Escriba el volumen inicial: ");
    scanf("%f", &v);
    if (strcmp(est, "humeda") == 0) prob = 40;
    else prob = 20;
    while (d < DIAS) {
        if (rand() % 100 < prob) {
            v = v + 4 + 8.0 * rand() / RAND_MAX;
            nll++;
        }
        if (v > MAXIMO) v = MAXIMO;
        if (v < 2.5) {
            nesc++;
            v = 0;
        } else {
            v = v - 2.5;
        }
        d++;
    }
    printf("Hubo %d dias de lluvia y %d dias de escasez.\n", nll, nesc);
    printf("El volumen final es %f m3\n", v);
    return 0;
}
