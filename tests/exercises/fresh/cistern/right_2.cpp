#include <iostream>
#include <iomanip>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

double azar(double a, double b) {
    return a + (b - a) * rand() / RAND_MAX;
}

int main() {
    srand(time(NULL));
    string temporada;
    double nivel;
    cout << "Temporada [seca / humeda]: ";
    cin >> temporada;
    cout << "Nivel inicial del aljibe: ";
    cin >> nivel;
    double probSol = 0.6;
    if (temporada == "seca") probSol = 0.8;
    int soleados = 0, regados = 0;
    for (int i = 0; i < 15; i++) {
        if (azar(0, 1) < probSol) {
            soleados++;
        } else {
            nivel += azar(4, 12);
            if (nivel > 70) nivel = 70;
        }
        if (nivel >= 2.5) {
            nivel -= 2.5;
            regados++;
        } else nivel = 0;
    }
    cout << "Dias con escasez ... " << 15 - regados << endl;
    cout << "Dias con lluvia .... " << 15 - soleados << endl;
    cout << "Agua restante ...... " << fixed << setprecision(2) << nivel << endl;
    return 0;
}
