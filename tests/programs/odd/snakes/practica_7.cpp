#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(NULL));
    int p[2] = {0, 0}, n[2] = {0, 0};
    int t = rand() % 1;
    while (p[0] < 64 && p[1] < 64) {
        int d = rand() % 6;
        p[t] += d;
        n[t]++;
        switch (p[t]) {
            case 4: case 9: case 29: case 34: case 46:
                p[t] += 3;
            case 8: case 19: case 38: case 50: case 60:
                p[t] -= 3;
        }
        cout << "Jugador " << t + 1 << " dado " << d << " casilla " << p[t] << endl;
        t = 1 - t;
    }
    cout << "Jugador 1: " << n[0] << " jugadas\nJugador 2: " << n[1] << " jugadas\n";
    cout << "Gana el jugador " << (p[0] >= 64 ? 1 : 2) << endl;
}
