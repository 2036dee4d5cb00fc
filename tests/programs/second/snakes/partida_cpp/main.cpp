#include <iostream>
#include <cstdlib>
#include <ctime>
#include "Ficha.h"
using namespace std;

int main() {
    srand(time(nullptr));
    Ficha f[2] = {Ficha("Rojo"), Ficha("Azul")};
    int i = rand() % 2;
    cout << "Sale " << f[i].getColor() << "\n";
    while (!f[0].llego() && !f[1].llego()) {
        cout << "[Enter] ";
        cin.get();
        int d = rand() % 6 + 1;
        f[i].mover(d);
        cout << f[i].getColor() << " (" << d << ") casilla " << f[i].getCasilla() << "\n";
        i = 1 - i;
    }
    for (Ficha &x : f) cout << "Tiradas de " << x.getColor() << ": " << x.getTiradas() << "\n";
    cout << "Ha ganado " << f[f[0].llego() ? 0 : 1].getColor() << "\n";
}
