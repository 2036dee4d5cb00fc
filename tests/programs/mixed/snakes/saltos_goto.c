#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
#define SUBE(x) (x==4||x==9||x==29||x==34||x==46)
#define BAJA(x) (x==8||x==19||x==38||x==50||x==60)
int main() {
    int a = 0, b = 0, na = 0, nb = 0, d;
    srand(time(NULL));
    if (rand() % 2) goto dos;
uno:
    printf("Jugador 1, toque una tecla\n"); getch();
    d = rand() % 6 + 1; a += d; na++;
    a += 3 * SUBE(a) - 3 * BAJA(a);
    printf("Dado %d, casilla %02d\n", d, a);
    if (a >= 64) goto fin;
dos:
    printf("Jugador 2, toque una tecla\n"); getch();
    d = rand() % 6 + 1; b += d; nb++;
    b += 3 * SUBE(b) - 3 * BAJA(b);
    printf("Dado %d, casilla %02d\n", d, b);
    if (b < 64) goto uno;
fin:
    printf("\n\t\tJugador 1\tJugador 2\n");
    printf("Jugadas\t\t%d\t\t%d\n", na, nb);
    printf("Llego primero a la meta el jugador %d\n", a >= 64 ? 1 : 2);
    return 0;
}
