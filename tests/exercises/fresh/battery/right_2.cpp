#include <iostream>
using namespace std;

int main() {
    double cargaInicial, primero;
    cout << "Carga de la bateria: ";
    cin >> cargaInicial;
    cout << "Consumo inicial: ";
    cin >> primero;
    double bateria = cargaInicial, suma = 0;
    int n = 0, paraRecarga = 3;
    while (true) {
        double costo = primero + 2 * n;
        if (bateria - costo < 10) break;
        bateria -= costo;
        suma += costo;
        n++;
        paraRecarga--;
        if (paraRecarga == 0) {
            bateria += 4;
            paraRecarga = 3;
        }
    }
    cout << "Bateria final: " << bateria << " (" << bateria * 100 / cargaInicial << "%)" << endl;
    cout << "Viajes realizados: " << n << endl;
    cout << "Promedio por viaje: " << suma / n << endl;
    return 0;
}
