#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    srand(time(NULL));
    int opcion;
    cout << "===== CRAPS =====\n1. Jugar\n2. Salir\nOpcion: ";
    cin >> opcion;
    if (opcion != 1) {
        cout << "Adios" << endl;
        return 0;
    }
    int salida = (1 + rand() % 6) + (1 + rand() % 6);
    int extra = 0;
    string fin = "";
    if (salida == 7 || salida == 11) fin = "Victoria";
    else if (salida < 4 || salida == 12) fin = "Derrota";
    while (fin == "") {
        int t = (1 + rand() % 6) + (1 + rand() % 6);
        extra++;
        if (t == salida) fin = "Victoria";
        if (t == 7) fin = "Derrota";
    }
    cout << "Tiros realizados: " << extra + 1 << endl;
    cout << "Tiro de salida: " << salida << endl;
    cout << "Final de la partida: " << fin << endl;
    return 0;
}
