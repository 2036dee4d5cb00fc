#ifndef JUGADOR_H
#define JUGADOR_H
class Jugador {
private:
    int casilla;
    int tiradas;
public:
    Jugador();
    int tirar();
    int getCasilla() { return casilla; }
    int getTiradas() { return tiradas; }
};
#endif
