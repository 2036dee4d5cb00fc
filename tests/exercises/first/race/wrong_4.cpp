#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    srand(time(NULL));
    int opcion, longitud;
    cout << "1. Iniciar carrera\n2. Salir\nOpcion: ";
    cin >> opcion;
    if (opcion != 1) return 0;
    cout << "Longitud de la pista: ";
    cin >> longitud;
    int k = 0, a = 0, t = 0, z = 0;
    while (k < longitud && a < longitud) {
        t++;
        a += 2 + rand() % 3;
        int dado = 1 + rand() % 6;
        if (dado >= 3 && dado <= 5) {
            k += 7;
        } else {
            z++;
            if (dado == 6) k -= 2;
            if (k < 0) k = 0;
        }
    }
    string g = "empate";
    if (k > a) g = "canguro";
    if (a > k) g = "avestruz";
    cout << "Ganador: " << g << "\nNumero de turnos: " << t << "\nNumero de descansos: " << z << endl;
    return 0;
}
