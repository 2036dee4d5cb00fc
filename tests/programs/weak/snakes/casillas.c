#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
typedef struct { int casilla; int jugadas; } Jugador;
int especial(int c) {
    int e = 0;
    switch (c) {
        case 4: case 9: case 29: case 34: case 46:
            e = 3;
        case 8: case 19: case 38: case 50: case 60:
            e = -3;
    }
    return e;
}
int main() {
    Jugador j[2] = {{0, 0}, {0, 0}};
    int t, d;
    srand(time(NULL));
    t = rand() % 2;
    printf("Parte el jugador %d\n", t + 1);
    while (1) {
        d = rand() % 6 + 1;
        j[t].casilla += d;
        j[t].casilla += especial(j[t].casilla);
        j[t].jugadas++;
        printf("El jugador %d saco un %d. Posicion: %d\n", t + 1, d, j[t].casilla);
        if (j[t].casilla >= 64) break;
        t = (t + 1) % 2;
    }
    printf("\nGanador: jugador %d\n", t + 1);
    for (t = 0; t < 2; t++) printf("Jugador %d: %d jugadas\n", t + 1, j[t].jugadas);
    getch();
    return 0;
}
