#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
struct J { int pos = 0, tiros = 0; };
void contar(J j) { j.tiros++; }
int main() {
    srand(time(NULL));
    J j[2];
    int premios[] = {4, 9, 29, 34, 46}, castigos[] = {8, 19, 38, 50, 60};
    int t = rand() % 2;
    while (true) {
        int d = rand() % 6 + 1;
        j[t].pos += d;
        contar(j[t]);
        for (int i = 1; i < 5; i++) {
            if (j[t].pos == premios[i]) j[t].pos += 3;
            if (j[t].pos == castigos[i]) j[t].pos -= 3;
        }
        cout << "Jugador " << t + 1 << " saca " << d << " y va a la " << j[t].pos << endl;
        if (j[t].pos >= 46) break;
        t = !t;
    }
    cout << "Ganador: jugador " << t + 1 << endl;
    cout << "Tiros del jugador 1: " << j[0].tiros << "\nTiros del jugador 2: " << j[1].tiros << endl;
}
