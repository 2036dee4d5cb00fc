#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    int opcion;
    srand(time(NULL));
    cout << "LA OCA\n1. Jugar\n2. Salir\nElige: ";
    cin >> opcion;
    if (opcion != 1) return 0;
    int ficha = 0, turnos = 0, botes = 0, calav = 0;
    cout << "Recorrido:";
    while (ficha != 20) {
        int d = rand() % 6 + 1, paso = 1;
        turnos++;
        for (int k = 0; k < d; k++) {
            if (ficha == 20) {
                paso = -1;
                botes++;
            }
            ficha += paso;
        }
        if (ficha == 6) ficha = 12;
        if (ficha == 15) {
            ficha = 0;
            calav++;
        }
        cout << " " << ficha;
    }
    cout << "\n\nDados lanzados\tRebotes\tCalaveras\n";
    cout << turnos << "\t\t" << botes << "\t" << calav << endl;
    return 0;
}
