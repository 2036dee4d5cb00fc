#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;

bool ocurre(double prob) {
    return (double)rand() / RAND_MAX > 1 - prob;
}

int main() {
    srand(time(NULL));
    int op;
    cout << "PANADERIA LA ESPIGA\n1) Simular\n2) Salir\nElija una opcion: ";
    cin >> op;
    if (op == 1) {
        int duracion, enFila = 0, ventas = 0, abandonos = 0;
        double p, acumulado = 0;
        cout << "Duracion en minutos: ";
        cin >> duracion;
        cout << "Probabilidad de llegada (0.3 a 0.8): ";
        cin >> p;
        for (int i = 0; i < duracion; i++) {
            if (ocurre(p)) {
                if (enFila >= 4) abandonos++;
                else enFila++;
            }
            if (ocurre(0.5) && enFila > 0) {
                enFila--;
                ventas++;
            }
            acumulado += enFila;
        }
        cout << fixed << setprecision(2);
        cout << "Atendidos -> " << ventas << endl;
        cout << "Perdidos -> " << abandonos << endl;
        cout << "Fila promedio -> " << acumulado / duracion << endl;
    }
    cout << "Hasta pronto" << endl;
    return 0;
}
