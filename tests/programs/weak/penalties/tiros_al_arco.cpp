#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
struct Datos { int goles = 0, fallos = 0, der = 0, cen = 0, izq = 0; };
bool atajo(int a, int b) { return a == b; }
int main() {
    srand(time(NULL));
    Datos r;
    int n = 0;
    do {
        int z;
        cout << "A que zona quieres patear? ";
        cin >> z;
        int a = rand() % 6 + 1;
        cout << "El arquero se lanza a la zona " << a << endl;
        if (atajo(z, a)) {
            cout << "GOOOL" << endl;
            r.goles++;
            if (z == 1 || z == 6) r.der++;
            if (z == 2 || z == 5) r.cen++;
            if (z == 3 || z == 4) r.izq++;
        } else {
            cout << "Fallaste" << endl;
            r.fallos++;
        }
    } while (++n < 5);
    cout << "Goles: " << r.goles << "  Fallados: " << r.fallos << endl;
    cout << "Goles por derecha: " << r.der << "\nGoles por centro: " << r.cen << "\nGoles por izquierda: " << r.izq << endl;
    return 0;
}
