#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int premio(int x, int y, int z) {
    if (x == 5 && y == 5 && z == 5) return 20;
    if (x == y && y == z) return 6;
    if (x != y && y != z && x != z) return 0;
    return 1;
}

int main() {
    int inicio, saldo, j = 0;
    srand(time(NULL));
    printf("Con cuantas monedas empiezas? ");
    scanf("%d", &inicio);
    saldo = inicio;
    do {
        int x = rand() % 5 + 1, y = rand() % 5 + 1, z = rand() % 5 + 1;
        saldo = saldo - 1 + premio(x, y, z);
        j++;
        printf("[%d][%d][%d]  saldo: %d\n", x, y, z, saldo);
    } while (saldo != 0 && j != 10);
    printf("\nJugaste %d veces y te vas con %d monedas: ", j, saldo);
    if (saldo == inicio) printf("IGUAL\n");
    else if (saldo < inicio) printf("PERDIDA\n");
    else printf("GANANCIA\n");
    return 0;
}
