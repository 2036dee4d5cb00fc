#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int pos[10] = {0};
    int n, pista, i, t = 0, mayor = 0, ganador = 0, iguales = 0;
    srand(time(NULL));
    printf("Caracoles: ");
    scanf("%d", &n);
    printf("Pista: ");
    scanf("%d", &pista);
    do {
        t++;
        for (i = 0; i < n; i++) {
            pos[i] += rand() % 4 + 1;
            if (pos[i] > mayor) mayor = pos[i];
        }
    } while (mayor < pista);
    for (i = 0; i < n; i++) {
        if (pos[i] == mayor) {
            iguales++;
            ganador = i + 1;
        }
    }
    if (iguales > 1) ganador = 0;
    printf("\nTURNOS\tDISTANCIA\tGANADOR\n");
    printf("%d\t%d\t\t%d\n", t, mayor, ganador);
    return 0;
}
