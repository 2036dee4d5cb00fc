#include <iostream>
#include <iomanip>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

string categoria(int a, int n) {
    if (a * 2 < n) return "Novato";
    if (a < n) return "Aprendiz";
    return "Adivino";
}

int main() {
    srand(time(NULL));
    int rondas = 0;
    cout << "Bienvenido al juego de la moneda" << endl;
    cout << "Cuantas rondas quieres jugar? ";
    cin >> rondas;
    if (rondas <= 0) {
        cout << "Numero no valido" << endl;
        return 1;
    }
    int ganadas = 0, actual = 0, record = 0, hechas = 0;
    while (hechas < rondas) {
        string lado = (rand() % 100 >= 50) ? "cara" : "sello";
        string eleccion;
        cout << "cara o sello? ";
        cin >> eleccion;
        hechas++;
        if (eleccion == lado) {
            ganadas++;
            if (++actual > record) record = actual;
            cout << "Bien! Llevas " << actual << " seguidas" << endl;
        } else {
            actual = 0;
            cout << "No, era " << lado << endl;
        }
    }
    cout << "-----------------" << endl;
    cout << "Tu categoria: " << categoria(ganadas, rondas) << endl;
    cout << "Tu porcentaje: " << fixed << setprecision(3) << 100.0 * ganadas / rondas << endl;
    cout << "Tu racha mas larga: " << record << endl;
    return 0;
}
