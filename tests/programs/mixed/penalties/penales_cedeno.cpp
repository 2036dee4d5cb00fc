#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(NULL));
    int z, p, gol = 0, fal = 0, d = 0, c = 0, iz = 0;
    for (int i = 1; i <= 5; i++) {
        cout << "Digite la zona: "; cin >> z;
        p = 1 + rand() % 6;
        if (z != p) { gol++; cout << "GOL" << endl; }
        else { fal++; cout << "TAPO EL ARQUERO" << endl; }
        if (z == 1 || z == 6) d++;
        if (z == 2 || z == 5) c++;
        if (z == 3 || z == 4) iz++;
    }
    cout << "Goles: " << gol << "\nFallados: " << fal << endl;
    cout << "Goles derecha: " << d << "\nGoles centro: " << c << "\nGoles izquierda: " << iz << endl;
    if (d > c && d > iz) cout << "Mas goles por la derecha\n";
    if (c > d && c > iz) cout << "Mas goles por el centro\n";
    if (iz > c && iz > d) cout << "Mas goles por la izquierda\n";
    if (d == 0) cout << "Ningun gol por la derecha\n";
    if (c == 0) cout << "Ningun gol por el centro\n";
    if (iz == 0) cout << "Ningun gol por la izquierda\n";
}
