#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

class Participante {
public:
    int casillero = 0;
    int turnos = 0;
    void lanzar(int id) {
        int n = rand() % 6 + 1;
        turnos++;
        casillero += n;
        int arriba[5] = {4, 9, 29, 34, 46};
        int abajo[5] = {8, 19, 38, 50, 60};
        int extra = 0;
        for (int i = 0; i < 5; i++) {
            if (casillero == arriba[i]) extra = 3;
            if (casillero == abajo[i]) extra = -3;
        }
        casillero += extra;
        cout << "Jugador " << id << " obtuvo " << n << ", casillero " << casillero << endl;
    }
};

int main() {
    srand(time(nullptr));
    Participante p1, p2;
    int k = rand() % 2 + 1;
    while (p1.casillero < 64 || p2.casillero < 64) {
        if (k % 2 == 1) p1.lanzar(1);
        else p2.lanzar(2);
        k++;
    }
    cout << "======= REPORTE =======" << endl;
    cout << "Turnos del jugador 1 : " << p1.turnos << endl;
    cout << "Turnos del jugador 2 : " << p2.turnos << endl;
    if (p1.casillero >= 64)
        cout << "Ganador : Jugador 1" << endl;
    else
        cout << "Ganador : Jugador 2" << endl;
    return 0;
}
