#include <iostream>
#include <iomanip>
using namespace std;

int main() {
    char r = 'n';
    do {
        int inicial, uso;
        cout << "Carga inicial del dron: ";
        cin >> inicial;
        cout << "Consumo del primer reparto: ";
        cin >> uso;
        int nivel = inicial, repartos = 0;
        float totalUso = 0;
        while (nivel - uso >= 10) {
            nivel -= uso;
            totalUso += uso;
            uso += 2;
            repartos++;
            if (repartos == 3) nivel += 4;
        }
        cout << fixed << setprecision(2);
        cout << "Repartos: " << repartos << "\n";
        cout << "Nivel final: " << nivel << "\n";
        cout << "Uso promedio: " << totalUso / repartos << "\n";
        cout << "Porcentaje: " << nivel * 100.0 / inicial << "%\n";
        cout << "Otra simulacion? (s/n): ";
        r = 'n';
        cin >> r;
    } while (r == 's');
    return 0;
}
