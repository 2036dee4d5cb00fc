#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int canasta(int a3, int a2)
{
    int tipo = rand() % 100 + 1;
    int suerte = rand() % 100 + 1;
    if (tipo <= 30)
        return suerte <= a3 ? 3 : 0;
    return suerte <= a2 ? 2 : 0;
}

int main()
{
    int posesiones, k, x, ptsL = 0, ptsV = 0, de3 = 0;
    srand(time(NULL));
    printf("Ingresa el numero de posesiones\n");
    scanf("%d", &posesiones);
    for (k = 0; k <= posesiones; k++) {
        x = canasta(40, 55);
        ptsL += x;
        if (x == 3) de3++;
        x = canasta(35, 50);
        ptsV += x;
        if (x == 3) de3++;
    }
    printf("Local: %d, Visitante: %d, Triples: %d\n", ptsL, ptsV, de3);
    if (ptsL > ptsV) printf("Ganador: LOCAL\n");
    else if (ptsL < ptsV) printf("Ganador: VISITANTE\n");
    else printf("Ganador: EMPATE\n");
    return 0;
}
