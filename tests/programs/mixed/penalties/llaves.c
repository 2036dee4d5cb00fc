#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int goles, fallos, der, cen, izq;
int main() {
    int n = 0, tiro, portero;
    srand(time(NULL));
    while (n < 5) {
        portero = rand() % 6 + 1;
        printf("Escoja la zona [1..6]: ");
        scanf("%d", &tiro);
        if (tiro != portero) {
            printf("Gooool\n");
            goles++;
            der += tiro == 1 || tiro == 6;
            cen += tiro == 2 || tiro == 5;
            izq += tiro == 3 || tiro == 4;
        } else
            printf("Tapo el portero\n");
            fallos++;
        n++;
    }
    printf("Numero de goles: %d\nNumero de fallos: %d\n", goles, fallos);
    printf("Por la derecha: %d\nPor el centro: %d\nPor la izquierda: %d\n", der, cen, izq);
    if (der > cen && der > izq) printf("Entraron mas por la derecha\n");
    else if (cen > izq) printf("Entraron mas por el centro\n");
    else printf("Entraron mas por la izquierda\n");
    if (der == 0) printf("No entro ninguno por la derecha\n");
    if (cen == 0) printf("No entro ninguno por el centro\n");
    if (izq == 0) printf("No entro ninguno por la izquierda\n");
    return 0;
}
