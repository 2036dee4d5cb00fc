#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int lim, medios = 0, n = 0, c;
    srand(time(NULL));
    printf("Limite: ");
    scanf("%d", &lim);
    while (lim < 4 || lim > 7) {
        printf("Error, tiene que ser de 4 a 7: ");
        scanf("%d", &lim);
    }
    while (medios < 2 * lim) {
        c = rand() % 40;
        if (c < 12) medios += 1;
        else medios += 2 * ((c - 12) / 4 + 1);
        n++;
    }
    if (medios == 15) printf("EXACTO\n");
    if (medios > 15) printf("PASADO\n");
    if (medios < 15) printf("PLANTADO\n");
    printf("Cartas sacadas: %d\n", n);
    printf("Puntuacion: %.2f\n", medios / 2.0);
    return 0;
}
