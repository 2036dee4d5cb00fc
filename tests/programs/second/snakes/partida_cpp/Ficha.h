#ifndef FICHA_H
#define FICHA_H
#include <string>
class Ficha {
    std::string color;
    int casilla, tiradas;
public:
    Ficha(std::string c) : color(c), casilla(0), tiradas(0) {}
    void mover(int puntos);
    bool llego() { return casilla >= 64; }
    int getCasilla() { return casilla; }
    int getTiradas() { return tiradas; }
    std::string getColor() { return color; }
};
#endif
