#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int p = 0, d, tiradas = 0, rebotes = 0, calavera = 0;
    srand(time(NULL));
    while (p != 20) {
        d = rand() % 6 + 1;
        p = p + d;
        tiradas++;
        if (p > 20) {
            p = 40 - p;
            rebotes++;
        } else if (p == 6) {
            p = 12;
        } else if (p == 15) {
            p = 0;
            calavera++;
        }
        printf("dado %d -> casilla %d\n", d, p);
    }
    printf("Total de tiradas: %d\n", tiradas);
    printf("Total de rebotes: %d\n", rebotes);
    printf("Veces en la calavera: %d\n", calavera);
    return 0;
}
