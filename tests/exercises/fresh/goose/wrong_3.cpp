#include <iostream>
#include <cstdlib>
using namespace std;

int lanzar() {
    return rand() % 6 + 1;
}

int main() {
    int posicion = 0;
    int contLanz = 0, contReb = 0, contCal = 0;
    do {
        posicion += lanzar();
        contLanz += 1;
        if (posicion > 20) {
            int exceso = posicion - 20;
            posicion = 20 - exceso;
            contReb += 1;
        }
        if (posicion == 15) {
            contCal += 1;
            posicion = 0;
        }
        if (posicion == 6) posicion = 12;
    } while (posicion != 20);
    cout << "Has ganado!" << endl;
    cout << "- Rebotes: " << contReb << endl;
    cout << "- Lanzamientos del dado: " << contLanz << endl;
    cout << "- Visitas a la calavera: " << contCal << endl;
    return 0;
}
