#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(NULL));
    string nombre[3] = {"derecha", "centro", "izquierda"};
    int ladoDe[7] = {0, 0, 1, 2, 2, 1, 0};
    int cant[3] = {0, 0, 0};
    int goles = 0, tiro, arquero;
    for (int i = 1; i <= 5; i++) {
        arquero = rand() % 6;
        cout << "Tiro " << i << " (zona 1 a 6): ";
        cin >> tiro;
        if (tiro == arquero) cout << "Fallaste, el arquero estaba en " << arquero << endl;
        else {
            cout << "Gol! el arquero estaba en " << arquero << endl;
            goles++;
            cant[ladoDe[tiro]]++;
        }
    }
    cout << "Numero de goles: " << goles << endl;
    cout << "Numero de fallos: " << 5 - goles << endl;
    int mayor = 0, pos = 0;
    for (int i = 0; i < 3; i++) {
        cout << "Goles " << nombre[i] << ": " << cant[i] << endl;
        if (cant[i] > mayor) pos = i;
    }
    cout << "Mas goles: " << nombre[pos] << endl;
    for (int i = 0; i < 3; i++)
        if (cant[i] == 0) cout << "Sin goles: " << nombre[i] << endl;
    system("pause");
}
