#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

int rodillo() { return 1 + rand() % 5; }

int main() {
    srand(time(NULL));
    string jugador;
    int iniciales;
    cout << "Ingrese su nombre: ";
    getline(cin, jugador);
    cout << "Ingrese las monedas iniciales: ";
    cin >> iniciales;
    int bolsa = iniciales, partidas = 0;
    while (bolsa > 0 && partidas < 10) {
        int a = rodillo();
        int b = rodillo();
        int c = rodillo();
        bolsa -= 1;
        if (a == b && b == c && a == 5) bolsa += 20;
        else if (a == b && b == c) bolsa += 6;
        else if (a == b || b == c) bolsa += 1;
        partidas++;
        cout << a << " " << b << " " << c << "   (tienes " << bolsa << ")" << endl;
    }
    cout << "Resumen de " << jugador << endl;
    cout << " * Jugadas: " << partidas << endl;
    cout << " * Monedas: " << bolsa << endl;
    if (bolsa > iniciales) cout << " * Balance: GANANCIA" << endl;
    else if (bolsa == iniciales) cout << " * Balance: IGUAL" << endl;
    else cout << " * Balance: PERDIDA" << endl;
    return 0;
}
