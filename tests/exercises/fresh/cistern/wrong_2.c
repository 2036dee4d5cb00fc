#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    char tipo[16];
    double agua, entra;
    int i, lluvias = 0, escasos = 0, casos;
    srand(time(NULL));
    printf("Estacion (seca, humeda): ");
    scanf("%15s", tipo);
    printf("Agua inicial: ");
    scanf("%lf", &agua);
    casos = (tipo[0] == 's') ? 2 : 4;
    for (i = 1; i <= 15; i++) {
        if (rand() % 10 <= casos) {
            entra = 4 + (double)rand() / RAND_MAX * 8;
            printf("El dia %d caen %.2lf\n", i, entra);
            agua += entra;
            if (agua > 70) agua = 70;
            lluvias++;
        }
        agua -= 2.5;
        if (agua < 0) {
            agua = 0;
            escasos++;
        }
    }
    printf("\nAgua final: %.2lf\nDias lluviosos: %d\nDias de escasez: %d\n", agua, lluvias, escasos);
    return 0;
}
