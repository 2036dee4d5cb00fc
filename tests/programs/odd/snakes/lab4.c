#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int a = 0, b = 0, ca = 0, cb = 0, d, turno;
    srand(time(NULL));
    turno = rand() % 2 + 1;
    while (a < 64 && b < 64) {
        d = rand() % 6 + 1;
        if (turno = 1) {
            a += d; ca++;
            if (a == 4 || a == 9 || a == 29 || a == 34 || a == 46) a += 3;
            if (a == 8 && a == 19 && a == 38 && a == 50 && a == 60) a -= 3;
            printf("Jugador 1 saca %d, casilla %d\n", d, a);
            turno = 2;
        } else {
            b += d; cb++;
            if (b == 4 || b == 9 || b == 29 || b == 34 || b == 46) b += 3;
            if (b == 8 && b == 19 && b == 38 && b == 50 && b == 60) b -= 3;
            printf("Jugador 2 saca %d, casilla %d\n", d, b);
            turno = 1;
        }
    }
    printf("Jugador 1 jugo %d veces\nJugador 2 jugo %d veces\n", ca, cb);
    printf("Gano el jugador %d\n", a >= 64 ? 1 : 2);
    return 0;
}
