#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    srand(time(NULL));
    char tipo;
    int apuesta, rondas, ganadas = 0, neto = 0;
    cout << "Par (p) o impar (i): ";
    cin >> tipo;
    cout << "Apuesta: ";
    cin >> apuesta;
    cout << "Rondas: ";
    cin >> rondas;
    int bola = rand() % 37;
    for (int i = 0; i < rondas; i++) {
        bool par = bola != 0 && bola % 2 == 0;
        bool impar = bola % 2 == 1;
        if ((tipo == 'p' && par) || (tipo == 'i' && impar)) {
            ganadas++;
            neto += apuesta;
        } else {
            neto -= apuesta;
        }
    }
    cout << "Acertaste " << ganadas << " veces y ";
    if (neto >= 0) cout << "ganaste " << neto << " pesos" << endl;
    else cout << "perdiste " << -neto << " pesos" << endl;
    return 0;
}
