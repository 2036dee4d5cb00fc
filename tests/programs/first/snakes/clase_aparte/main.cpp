#include <iostream>
#include <cstdlib>
#include <ctime>
#include "Jugador.h"
using namespace std;

int main() {
    srand(time(NULL));
    Jugador j[3]; // no uso el 0
    int t = rand() % 2 + 1;
    cout << "Parte el jugador #" << t << "\n";
    while (true) {
        cout << "[Enter para tirar]";
        cin.get();
        int d = j[t].tirar();
        cout << "Jugador #" << t << " | Dado " << d << " | Casillero " << j[t].getCasilla() << "\n";
        if (j[t].getCasilla() >= 64) break;
        t = (t == 1) ? 2 : 1;
    }
    cout << "+--------------------------+\n";
    cout << "| Tiradas jugador #1: " << j[1].getTiradas() << "\n";
    cout << "| Tiradas jugador #2: " << j[2].getTiradas() << "\n";
    cout << "| Triunfo del jugador #" << t << "\n";
    cout << "+--------------------------+\n";
    return 0;
}
