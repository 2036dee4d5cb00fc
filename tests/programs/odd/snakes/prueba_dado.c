#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int dado, jugador1, jugador2, moneda;
    srand(time(NULL));
    printf("Juego de escaleras y serpientes\n");
    dado = rand() % 6 + 1;
    printf("El dado cayo en %d\n", dado);
    return 0;
}
