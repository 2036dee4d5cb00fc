#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    srand(time(0));
    int zona[5], portero[5];
    bool gol[5];

    for (int k = 0; k < 5; k++) {
        cout << "--- Penal " << k + 1 << " ---\n";
        cout << "1) Sup. derecha  2) Sup. centro  3) Sup. izquierda\n";
        cout << "4) Inf. izquierda  5) Inf. centro  6) Inf. derecha\n";
        cout << "Opcion: ";
        cin >> zona[k];
        portero[k] = rand() % 6 + 1;
        gol[k] = (zona[k] == portero[k]);
        cout << "Portero: zona " << portero[k] << "\n";
        if (gol[k] == true)
            cout << "GOOOL :D\n";
        else
            cout << "Fallaste :c\n";
    }

    int si = 0, no = 0, lado[3] = {0};
    for (int k = 0; k < 5; k++) {
        if (gol[k] == false) {
            no++;
        } else {
            si++;
            if (zona[k] <= 3) lado[zona[k] - 1]++;
            else lado[6 - zona[k]]++;
        }
    }

    string txt[3] = {"derecha", "centro", "izquierda"};
    cout << "\nRESULTADOS\nGoles realizados: " << si << "\nTiros fallados: " << no << "\n";
    int m = 0;
    for (int k = 0; k < 3; k++) {
        cout << "Goles (" << txt[k] << "): " << lado[k] << "\n";
        if (lado[k] > lado[m]) m = k;
    }
    cout << "Zona con mas goles: " << txt[m] << "\n";
    return 0;
}
