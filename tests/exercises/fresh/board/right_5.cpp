#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    srand(time(NULL));
    int opcion;
    cout << "=== EL PUENTE Y EL POZO ===" << endl;
    cout << "1. Jugar" << endl << "2. Salir" << endl;
    cout << "Elija una opcion: ";
    cin >> opcion;
    if (opcion != 1) {
        cout << "Hasta luego" << endl;
        return 0;
    }
    int posicion = 0, contLanz = 0, contReb = 0, contPozo = 0, contSeis = 0;
    bool gano = false;
    while (!gano) {
        int dado = 1 + rand() % 6;
        contLanz++;
        if (dado == 6 && contSeis == 2) {
            posicion = 0;
            contSeis = 0;
        } else {
            if (dado == 6) contSeis++;
            else contSeis = 0;
            posicion = posicion + dado;
            if (posicion > 25) {
                contReb++;
                posicion = 50 - posicion;
            }
            if (posicion == 18) {
                contPozo++;
                posicion = 9;
            }
            if (posicion == 7) posicion = 14;
        }
        cout << "Dado: " << dado << " -> casilla " << posicion << endl;
        if (posicion == 25) gano = true;
    }
    cout << "Llegaste a la meta!" << endl;
    cout << "Numero de rebotes: " << contReb << endl;
    cout << "Numero de caidas: " << contPozo << endl;
    cout << "Numero de lanzamientos: " << contLanz << endl;
    return 0;
}
