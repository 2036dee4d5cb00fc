#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int pos[2] = {0, 0}, jugadas[2] = {0, 0};
    int t, dado;
    srand(time(NULL));
    t = rand() % 2;
    printf("Inicia el jugador %d\n", t + 1);
    do {
        dado = rand() % 6 + 1;
        pos[t] += dado;
        jugadas[t]++;
        switch (pos[t]) {
            case 4: case 9: case 29: case 34: case 46:
                pos[t] += 3;
                break;
            case 8: case 19: case 38: case 50: case 60:
                pos[t] -= 3;
                break;
        }
        printf("J%d -> dado: %d, casilla: %d\n", t + 1, dado, pos[t]);
        t = !t;
    } while (pos[0] < 64 && pos[1] < 64);
    printf("\nJugador 1: %d jugadas\nJugador 2: %d jugadas\n", jugadas[0], jugadas[1]);
    printf("GANADOR: JUGADOR %d\n", pos[0] >= 64 ? 1 : 2);
    return 0;
}
