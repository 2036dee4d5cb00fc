#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    int bolsa[500], h[502] = {0, 0}, i, k, sale, fin;
    srand(time(NULL));
    for (i = 0; i < 500; i++) bolsa[i] = rand() % 6 + 1;
    sale = rand() % 2;
    /* h guarda las casillas intercaladas de los dos */
    for (i = 2; i < 502 && h[i - 1] < 64; i++) {
        k = h[i - 2] + bolsa[i - 2];
        h[i] = k + 3 * (k == 4 || k == 9 || k == 29 || k == 34 || k == 46)
                 - 3 * (k == 8 || k == 19 || k == 38 || k == 50 || k == 60);
    }
    fin = i - 2;
    printf("Gana el jugador %d.\n", (sale + fin - 1) % 2 + 1);
    if (fin % 2 == 0) printf("Ambos jugaron %d veces.\n", fin / 2);
    else printf("El ganador jugo %d veces y el otro %d.\n", fin / 2 + 1, fin / 2);
    printf("Repeticion de la partida:\n");
    for (i = 0; i < fin; i++) printf(" j%d(%d)->%d", (sale + i) % 2 + 1, bolsa[i], h[i + 2]);
    printf("\n");
    return 0;
}
