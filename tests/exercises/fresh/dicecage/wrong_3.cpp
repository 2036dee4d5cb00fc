#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    srand(time(NULL));
    int totalRondas, numero, misFichas = 30, record = 0, exitos = 0;
    cout << "Bienvenido a la feria. Cuantas rondas? ";
    cin >> totalRondas;
    for (int r = 0; r < totalRondas; r++) {
        cout << "Escoge un numero: ";
        cin >> numero;
        int veces = 0;
        for (int d = 0; d < 3; d++) {
            int cara = rand() % 6 + 1;
            cout << "[" << cara << "]";
            if (cara == numero) veces++;
        }
        cout << endl;
        if (veces == 0) misFichas -= 2;
        if (veces == 1) misFichas += 2;
        if (veces == 2) misFichas += 4;
        if (veces == 3) misFichas += 12;
        if (veces > 0) exitos++;
        if (misFichas > record) record = misFichas;
    }
    cout << "Acabas con " << misFichas << " fichas" << endl;
    cout << "Porcentaje de rondas ganadas: " << fixed << setprecision(1) << 100.0 * exitos / totalRondas << "%" << endl;
    cout << "Lo maximo que tuviste: " << record << endl;
    return 0;
}
