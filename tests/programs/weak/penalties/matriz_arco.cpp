#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(NULL));
    int z[7] = {0}, tapados = 0;
    for (int i = 0; i < 5; i++) {
        int arq = 6 - rand() % 6, t;
        system("cls");
        cout << " | 3 | 2 | 1 |\n | 4 | 5 | 6 |\n";
        do { cout << "Disparo " << i + 1 << " de 5 > "; cin >> t; } while (t < 1 || t > 6);
        if (t == arq) { tapados++; cout << "TAPADO\n"; }
        else { z[t]++; cout << "GOL\n"; }
        system("pause");
    }
    string n[3] = {"Izquierda", "Centro", "Derecha"};
    int s[3] = {z[3] + z[4], z[2] + z[5], z[1] + z[6]}, m = 0;
    cout << "\n" << setw(8) << "Goles" << setw(8) << "Fallos";
    for (int i = 0; i < 3; i++) cout << setw(11) << n[i];
    cout << "\n" << setw(8) << 5 - tapados << setw(8) << tapados;
    for (int i = 0; i < 3; i++) { cout << setw(11) << s[i]; if (s[i] > s[m]) m = i; }
    cout << "\nMayor cantidad de goles: " << n[m] << endl;
    for (int i = 0; i < 3; i++) if (!s[i]) cout << "Cero goles: " << n[i] << endl;
}
