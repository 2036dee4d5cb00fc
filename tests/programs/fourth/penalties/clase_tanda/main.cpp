#include <iostream>
#include <cstdlib>
#include <ctime>
#include "Tanda.h"
using namespace std;

int main() {
    srand(static_cast<unsigned>(time(nullptr)));
    string nombre;
    cout << "Nombre del pateador: ";
    getline(cin, nombre);
    int otra = 1;
    while (otra == 1) {
        Tanda t;
        for (int n = 1; n <= 5; ++n) {
            int z;
            cout << "(" << n << "/5) " << nombre << ", a que zona disparas? ";
            cin >> z;
            cout << (t.patear(z) ? "Gooool" : "Atajo el guardameta") << endl;
        }
        t.imprimir();
        cout << "Jugar de nuevo? 1=Si 2=No: ";
        if (!(cin >> otra)) break;
    }
}
