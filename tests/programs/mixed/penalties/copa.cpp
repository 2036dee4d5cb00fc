#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
bool esGol(int z) { return z != rand() % 6 + 1; }
int main() {
    srand(time(NULL));
    int g[7] = {};
    for (int i = 0; i < 5; i++) {
        int z;
        cout << "Donde quiere patear (1-6): "; cin >> z;
        if (esGol(z)) { g[z]++; cout << "Adentro!\n"; } else cout << "La agarro el arquero\n";
    }
    int D = g[1] + g[6], C = g[2] + g[5], I = g[3] + g[4];
    cout << "Total goles: " << D + C + I << "\nDerecha: " << D << "\nCentro: " << C << "\nIzquierda: " << I << "\n";
    cout << "Mas goles en: " << (D > C && D > I ? "derecha" : C > I ? "centro" : "izquierda") << "\n";
    if (D == 0) cout << "Sin goles en: derecha\n";
    if (C == 0) cout << "Sin goles en: centro\n";
    if (I == 0) cout << "Sin goles en: derecha\n";
}
