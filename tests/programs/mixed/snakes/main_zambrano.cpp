#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(NULL));
    int premio[5] = {4, 9, 29, 34, 46}, castigo[5] = {8, 19, 38, 50, 60};
    int p[2] = {0, 0}, v[2] = {0, 0};
    int t = rand() % 2;
    cout << "Sale primero el jugador " << t + 1 << endl;
    while (1) {
        int dado = rand() % 6;
        p[t] += dado;
        v[t]++;
        for (int i = 0; i < 5; i++) {
            if (p[t] == premio[i]) p[t] += 3;
            if (p[t] == castigo[i]) p[t] -= 3;
        }
        cout << "Jugador " << t + 1 << "\tdado=" << dado << "\tposicion=" << p[t] << endl;
        if (p[t] >= 64) break;
        t = !t;
    }
    cout << "HA GANADO EL JUGADOR " << t + 1 << endl;
    for (int i = 0; i < 2; i++) cout << "El jugador " << i + 1 << " lanzo " << v[i] << " veces" << endl;
}
