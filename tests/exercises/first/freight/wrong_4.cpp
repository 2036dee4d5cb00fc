#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    double cap, acumulado = 0, pmax = 10, pmin = 40;
    int n = 0;
    srand(time(NULL));
    cout << "Capacidad del montacargas: ";
    cin >> cap;
    cout << fixed << setprecision(1);
    while (acumulado <= cap) {
        double p = 10.0 + 30.0 * rand() / RAND_MAX;
        acumulado += p;
        n++;
        pmax = max(pmax, p);
        pmin = min(pmin, p);
        cout << "Sube una caja de " << p << " kg" << endl;
    }
    cout << "\nCajas cargadas: " << n << endl;
    cout << "Kilos cargados: " << acumulado << endl;
    cout << "Caja mayor: " << pmax << endl;
    cout << "Caja menor: " << pmin << endl;
    return 0;
}
