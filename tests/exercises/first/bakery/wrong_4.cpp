#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    int n, personas = 0, atendidos = 0, perdidos = 0, total = 0;
    double p;
    srand(time(NULL));
    cout << "Minutos de atencion: "; cin >> n;
    cout << "Probabilidad de cliente nuevo: "; cin >> p;
    for (int m = 1; m <= n; m++) {
        double r = 1.0 * rand() / RAND_MAX;
        if (r < p) {
            if (personas < 4) personas++;
            else perdidos++;
        }
        if (personas > 0 && r < 0.5) {
            personas--;
            atendidos++;
        }
        total += personas;
        cout << "min " << m << ": " << personas << " en fila" << endl;
    }
    cout << "Total atendidos: " << atendidos << endl;
    cout << "Total perdidos: " << perdidos << endl;
    cout << "Promedio en fila: " << fixed << setprecision(3) << 1.0 * total / n << endl;
    return 0;
}
