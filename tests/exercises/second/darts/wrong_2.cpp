#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
#include <cmath>
using namespace std;

int main() {
    srand(time(NULL));
    int n, dentro = 0;
    cout << "Cuantos dardos: ";
    cin >> n;
    for (int i = 0; i < n; i++) {
        double x = (double) rand() / RAND_MAX;
        double y = (double) rand() / RAND_MAX;
        if (x * x + y * y <= 1) dentro++;
    }
    double estimado = 4 * dentro / n;
    double error = fabs(estimado - M_PI);
    cout << fixed << setprecision(4);
    cout << "Dentro: " << dentro << endl;
    cout << "Estimacion: " << estimado << endl;
    cout << "Error: " << error << endl;
    cout << "Calidad: " << (error < 0.1 ? "buena" : "mala") << endl;
    return 0;
}
