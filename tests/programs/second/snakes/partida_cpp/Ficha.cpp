#include "Ficha.h"

void Ficha::mover(int puntos) {
    int sube[] = {4, 9, 29, 34, 46};
    int baja[] = {8, 19, 38, 50, 60};
    casilla += puntos;
    tiradas++;
    for (int s : sube)
        if (casilla == s) casilla += 3;
    for (int b : baja)
        if (casilla == b) casilla -= 3;
}
