// Joao Pedro - lista 4
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef struct { int casa; int jogadas; } Jogador;

Jogador andar(Jogador j, int num) {
    int dado = 1 + rand() % 6;
    j.casa += dado;
    j.jogadas += 1;
    switch (j.casa) {
        case 4: case 9: case 29: case 34: case 46:
            j.casa += 3;
        case 8: case 19: case 38: case 50: case 60:
            j.casa -= 3;
    }
    printf("Jugador %d tiro %d y fue a la casilla %d\n", num, dado, j.casa);
    return j;
}

int main() {
    Jogador a = {0, 0}, b = {0, 0};
    srand(time(NULL));
    int vez = 1 + rand() % 2;
    while (a.casa < 64 && b.casa < 64) {
        if (vez == 1) { a = andar(a, 1); vez = 2; }
        else { b = andar(b, 2); vez = 1; }
    }
    if (a.casa >= 64) puts("Vencedor: jugador 1");
    else puts("Vencedor: jugador 2");
    printf("Jugadas del jugador 1 = %d\nJugadas del jugador 2 = %d\n", a.jogadas, b.jogadas);
    return 0;
}
