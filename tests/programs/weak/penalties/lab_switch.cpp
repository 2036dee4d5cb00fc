#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int derecha, centro, izquierda, goles, fallos;
void anotar(int z) {
    goles++;
    switch (z) {
        case 1: case 6: derecha++; break;
        case 2: case 5: centro++;
        case 3: case 4: izquierda++; break;
    }
}
int main() {
    srand(time(0));
    for (int p = 1; p <= 5; p++) {
        int z;
        cout << "Penalti " << p << ". Introduce la zona: ";
        cin >> z;
        if (z == 1 + rand() % 6) { cout << "Lo ha parado\n"; fallos++; }
        else { cout << "Gol\n"; anotar(z); }
    }
    cout << "Goles = " << goles << "\nFallos = " << fallos << endl;
    cout << "Por la derecha = " << derecha << "\nPor el centro = " << centro << "\nPor la izquierda = " << izquierda << endl;
    if (derecha > centro && derecha > izquierda) cout << "Has marcado mas por la derecha\n";
    if (centro > derecha && centro > izquierda) cout << "Has marcado mas por el centro\n";
    if (izquierda > derecha && izquierda > centro) cout << "Has marcado mas por la izquierda\n";
    if (derecha == 0) cout << "No has marcado por la derecha\n";
    if (centro == 0) cout << "No has marcado por el centro\n";
    if (izquierda == 0) cout << "No has marcado por la izquierda\n";
}
