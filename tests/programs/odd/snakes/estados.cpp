#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;
enum Estado { MONEDA, TIRAR, REVISAR, CAMBIAR, FIN };
int main() {
    srand(time(NULL));
    int marcador = 0, peso = 1, total = 0, primero = 1, op;   // marcador: dos cifras por jugador
    Estado e = MONEDA;
    while (e != FIN) {
        int c = marcador / peso % 100;
        if (e == MONEDA) {
            primero = rand() % 10 < 5 ? 1 : 2;
            peso = primero == 1 ? 100 : 1;
            e = TIRAR;
        } else if (e == TIRAR) {
            cout << "Jugador " << (peso == 100 ? 1 : 2) << ": [1] ver casillas  [2] tirar > ";
            if (!(cin >> op)) return 0;
            if (op == 1) cout << marcador / 100 << " y " << marcador % 100 << endl;
            if (op != 2) continue;
            int d = rand() % 6;
            if (!d) d = 6;
            cout << "Sale " << d << endl;
            marcador += peso * d;
            total++;
            e = REVISAR;
        } else if (e == REVISAR) {
            if (c == 4 || c == 9 || c == 29 || c == 34 || c == 46) marcador += 3 * peso;
            if (c == 8 || c == 19 || c == 38 || c == 50 || c == 60) marcador -= 3 * peso;
            e = c >= 64 ? FIN : CAMBIAR;
        } else {
            peso = 101 - peso;
            e = TIRAR;
        }
    }
    cout << setfill('0');
    for (int j = 1; j <= 2; j++)
        cout << "JUG-" << setw(2) << j << " LANZAMIENTOS....." << setw(3) << (total + (j == primero)) / 2 << endl;
    cout << "CAMPEON: JUG-" << setw(2) << (peso == 100 ? 1 : 2) << endl;
}
