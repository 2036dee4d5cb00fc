#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int casA, casB, contA, contB;
int ajustar(int c) {
    if (c == 4 || c == 9 || c == 29 || c == 34 || c == 46) { cout << "  (premio)"; return c + 3; }
    if (c == 8 || c == 19 || c == 38 || c == 50 || c == 60) { cout << "  (castigo)"; return c - 3; }
    return c;
}
int main() {
    srand(time(NULL));
    system("cls");
    int turno = rand() % 2 + 1;
    cout << "Resultado de la moneda: " << turno << endl;
    while (casA < 64 && casB < 64) {
        int dado = rand() % 7;
        cout << "Jugador " << turno << "  dado: " << dado;
        if (turno == 1) { casA = ajustar(casA + dado); contA++; cout << "  casilla: " << casA << endl; turno = 2; }
        else { casB = ajustar(casB + dado); contB++; cout << "  casilla: " << casB << endl; turno = 1; }
    }
    cout << "======= RESULTADOS =======" << endl;
    cout << "Veces que jugo el jugador 1: " << contA + contB << endl;
    cout << "Veces que jugo el jugador 2: " << contB << endl;
    cout << "GANADOR: JUGADOR " << (casA >= 64 ? 1 : 2) << endl;
    return 0;
}
