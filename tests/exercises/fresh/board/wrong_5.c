#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define META 25

int main(void)
{
    int pos = 0, turno = 1, rebotes = 0, pozo = 0, seises = 0;
    int dado;

    srand(time(NULL));
    while (pos != META)
    {
        dado = (rand() % 6) + 1;
        if (dado == 6)
            seises++;
        else
            seises = 0;
        pos = pos + dado;
        if (seises == 3)
        {
            pos = 0;
            seises = 0;
        }
        if (pos > META)
        {
            pos = 2 * META - pos;
            rebotes++;
        }
        if (pos == 7)
            pos = 14;
        if (pos == 18)
        {
            pos = 9;
            pozo++;
        }
        printf("Salio %d, vas en la %d\n", dado, pos);
        turno++;
    }
    printf("\nLanzamientos totales: %d\nRebotes totales: %d\nCaidas totales: %d\n", turno, rebotes, pozo);
    return 0;
}
