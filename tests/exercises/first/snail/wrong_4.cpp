#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    int profundidad, posicion = 0, numDias = 1, totalSubida = 0, enFondo = 0;
    srand(time(NULL));
    cout << "Digite la profundidad del pozo en metros" << endl;
    cin >> profundidad;
    do {
        int subida = rand() % 6 + 1;
        posicion += subida;
        totalSubida += subida;
        if (posicion < profundidad) {
            posicion -= rand() % 3;
            if (posicion <= 0) {
                posicion = 0;
                enFondo++;
            }
        }
        numDias++;
    } while (posicion < profundidad);
    cout << "Total de metros subidos: " << totalSubida << "\n";
    cout << "Total de dias: " << numDias << "\n";
    cout << "Total de noches en el fondo: " << enFondo << "\n";
    return 0;
}
