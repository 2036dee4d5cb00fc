#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    srand(time(NULL));
    int n, meta, turnos = 0, mayor = 0;
    int c[7] = {0};
    cout << "Largo de la pista: ";
    cin >> meta;
    cout << "Numero de caracoles: ";
    cin >> n;
    while (mayor <= meta) {
        turnos++;
        for (int i = 1; i <= n; i++) {
            c[i] += 1 + rand() % 4;
            if (c[i] > mayor) mayor = c[i];
        }
    }
    int cuantos = 0, ganador = 0;
    for (int i = 1; i <= n; i++) {
        if (c[i] == mayor) {
            cuantos++;
            ganador = i;
        }
    }
    if (cuantos == 1) cout << "Ganador: caracol " << ganador << endl;
    else cout << "Ganador: ninguno" << endl;
    cout << "Turnos jugados: " << turnos << endl;
    cout << "Mayor distancia: " << mayor << endl;
    return 0;
}
