#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
void especial(int &c) {
    if (c == 4 || c == 9 || c == 29 || c == 34 || c == 46) { c += 3; cout << "Premio! avanza tres\n"; }
    else if (c == 8 || c == 19 || c == 38 || c == 50 || c == 60) { c -= 3; cout << "Uy, retrocede tres\n"; }
}
void turno(int n, int &c, int &k) {
    int d = (int)(6.0 * rand() / (RAND_MAX + 1.0)) + 1;
    cout << "El jugador " << n << " tiro un " << d << "\n";
    c += d;
    k++;
    especial(c);
    cout << "Queda en la casilla " << c << "\n";
}
int main() {
    srand(time(NULL));
    int c1 = 0, c2 = 0, k1 = 0, k2 = 0, m = rand() % 2 + 1;
    while (c1 < 64 && c2 < 64) {
        if (m == 1) { turno(1, c1, k1); m = 2; }
        else { turno(2, c2, k2); m = 1; }
    }
    cout << "Cantidad de tiros jugador 1: " << k1 << "\nCantidad de tiros jugador 2: " << k2 << "\n";
    if (c1 > c2) cout << "Gana jugador 1\n"; else cout << "Gana jugador 2\n";
}
