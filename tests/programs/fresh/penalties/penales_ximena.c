/* Ximena Arriaga, Fundamentos de Programacion, grupo 12 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define AZAR(n) ((int)(rand() / (RAND_MAX + 1.0) * (n)) + 1)

void tirar(int num, int *marcador)
{
    char linea[40];
    int z = 0;
    while (z < 1 || z > 6) {
        printf("Tiro %d/5, zona? ", num);
        if (fgets(linea, sizeof linea, stdin) == NULL) exit(0);
        z = atoi(linea);
    }
    /* en la casilla 0 guardo los que para */
    if (z == AZAR(6)) z = 0;
    *(marcador + z) += 1;
    puts(z ? "Adentro!" : "Lo paro!");
}

int main(void)
{
    int m[7] = {0}, s[3], i, tope = 1;
    char *nom[] = {"derecho", "central", "izquierdo"};

    srand(time(NULL));
    puts("[3][2][1]\n[4][5][6]");
    for (i = 1; i < 6; tirar(i++, m));
    for (i = 0; i < 3; i++) {
        s[i] = m[i + 1] + m[6 - i];
        if (s[i] > tope) tope = s[i];
    }
    printf("\nGoles\tFallos\tDerecha\tCentro\tIzquierda\n");
    printf("%d\t%d\t%d\t%d\t%d\n\n", 5 - *m, *m, s[0], s[1], s[2]);
    for (i = 0; i < 3; i++) {
        if (s[i] == tope) printf("El lado %s recibio mas goles\n", nom[i]);
        if (s[i] == 0) printf("El lado %s no recibio goles\n", nom[i]);
    }
    return 0;
}
