#include "Jugador.h"
#include <cstdlib>

Jugador::Jugador() {
    casilla = 0;
    tiradas = 0;
}

int Jugador::tirar() {
    int d = rand() % 6 + 1;
    tiradas++;
    casilla += d;
    int buenas[] = {4, 9, 29, 34, 46};
    int malas[] = {8, 19, 38, 50, 60};
    for (int x : buenas) if (casilla == x) casilla += 3;
    for (int x : malas) if (casilla == x) casilla -= 3;
    return d;
}
