#include <stdio.h>
#include <stdlib.h>
#include <time.h>
void mostrar(int goles, int fallos, int der, int cen, int izq) {
    printf("\n*** ESTADISTICAS ***\n");
    printf("Fallos: %d\n", fallos);
    printf("Goles: %d\n", goles);
    printf("Goles por la derecha: %d\n", der);
    printf("Goles por el centro: %d\n", cen);
    printf("Goles por la izquierda: %d\n", izq);
    printf("Lado con mas goles: %s\n", der >= cen && der >= izq ? "derecha" : cen >= izq ? "centro" : "izquierda");
    if (!der) printf("Lado sin goles: derecha\n");
    if (!cen) printf("Lado sin goles: centro\n");
    if (!izq) printf("Lado sin goles: izquierda\n");
}
int main() {
    int k = 5, zona, marcados = 0, parados = 0, a = 0, b = 0, c = 0;
    srand(time(NULL));
    while (k--) {
        printf("Introduzca zona: ");
        scanf("%d", &zona);
        if (zona == rand() % 6 + 1) { parados++; printf("El portero la para\n"); }
        else {
            marcados++;
            printf("Gol\n");
            if (zona == 1 || zona == 6) a++;
            else if (zona == 2 || zona == 5) b++;
            else c++;
        }
    }
    mostrar(parados, marcados, a, b, c);
    return 0;
}
