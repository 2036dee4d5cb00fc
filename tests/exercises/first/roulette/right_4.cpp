#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

bool pierde(string e, int n) {
    if (n == 0) return true;
    if (e == "par") return n % 2 != 0;
    return n % 2 == 0;
}

int main() {
    srand(time(NULL));
    string nombre, e;
    int capital, monto, jugadas = 0, perdidas = 0;
    cout << "Nombre del jugador: ";
    getline(cin, nombre);
    cout << "Capital inicial: ";
    cin >> capital;
    cout << "Monto de cada apuesta: ";
    cin >> monto;
    int record = capital;
    do {
        cout << "Elija (par/impar): ";
        cin >> e;
        jugadas++;
        if (pierde(e, rand() % 37)) {
            perdidas++;
            capital -= monto;
        } else {
            capital += monto;
        }
        record = max(record, capital);
    } while (jugadas != 6 && capital >= monto);
    cout << "== Resumen de " << nombre << " ==" << endl;
    cout << "Victorias....." << " " << jugadas - perdidas << endl;
    cout << "Capital final. " << capital << endl;
    cout << "Capital maximo " << record << endl;
    return 0;
}
