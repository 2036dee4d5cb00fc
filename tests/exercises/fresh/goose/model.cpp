// La oca de bolsillo
#include <cstdlib>
#include <ctime>
#include <iostream>
using namespace std;

const int META = 20;
const int PUENTE = 6;
const int FIN_PUENTE = 12;
const int CALAVERA = 15;

int main() {
    srand(time(NULL));
    int casilla = 0, lanzamientos = 0, rebotes = 0, calaveras = 0;

    while (casilla != META) {
        casilla += rand() % 6 + 1;
        lanzamientos++;
        if (casilla > META) {
            casilla = 2 * META - casilla;
            rebotes++;
        }
        if (casilla == PUENTE) {
            casilla = FIN_PUENTE;
        } else if (casilla == CALAVERA) {
            casilla = 0;
            calaveras++;
        }
    }

    cout << "Lanzamientos: " << lanzamientos << endl;
    cout << "Rebotes: " << rebotes << endl;
    cout << "Caidas en la calavera: " << calaveras << endl;
    return 0;
}
