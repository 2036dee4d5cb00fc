#include <iostream>
#include <iomanip>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(NULL));
    int arq[5], g[3] = {0}, f = 0;
    string n[3] = {"Izquierda", "Centro", "Derecha"};
    int col[7] = {0, 2, 1, 0, 0, 1, 2};
    for (int i = 0; i < 5; i++) arq[i] = rand() % 6 + 1;
    for (int i = 0; i < 5; i++) {
        int z;
        do { cout << "Tiro " << i + 1 << " - zona: "; cin >> z; } while (z < 1 || z > 6);
        if (z == arq[i]) { f++; cout << "Atajada\n"; } else { g[col[z]]++; cout << "Gol\n"; }
    }
    cout << "Goles......" << 5 - f << "\nFallos....." << f << "\n";
    for (int i = 0; i < 3; i++) cout << setw(12) << n[i];
    cout << endl;
    for (int i = 0; i < 3; i++) cout << setw(12) << g[i];
    cout << endl;
    int m = 0;
    for (int i = 1; i < 3; i++) if (g[i] > g[m]) m = i;
    cout << "Lado mas goleado: " << n[m] << endl;
    for (int i = 0; i < 3; i++) if (!g[i]) cout << "Lado sin goles: " << n[i] << endl;
    system("pause");
}
