#include <iostream>
#include <iomanip>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

double aleatorio(double a, double b) {
    return a + (b - a) * rand() / RAND_MAX;
}

int main() {
    srand(time(NULL));
    string nombre;
    int intentos, capturas = 0, guarda = 0;
    double limite, kilos = 0;
    cout << "Nombre del pescador: ";
    cin >> nombre;
    cout << "Lances: ";
    cin >> intentos;
    cout << "Peso minimo: ";
    cin >> limite;
    for (int i = 0; i < intentos; i++) {
        if (rand() % 5 < 2) {
            capturas++;
            double p = aleatorio(0.2, 3.0);
            if (p >= limite) {
                guarda++;
                kilos += p;
            }
        }
    }
    cout << fixed << setprecision(1);
    cout << nombre << " se lleva " << guarda << " pez(ces) y solto " << capturas - guarda << "." << endl;
    cout << "Peso medio: " << (guarda > 0 ? kilos / guarda : 0.0) << " kg" << endl;
    return 0;
}
