#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int mover(int lugar, int pasos, int &rebotes) {
    lugar += pasos;
    if (lugar >= 25) {
        rebotes++;
        lugar = 25 - (lugar - 25);
    }
    return lugar;
}

int main() {
    srand(time(NULL));
    int lugar = 0, tiros = 0, rebotes = 0, pozos = 0, seguidos = 0;
    while (lugar != 25) {
        int d = rand() % 6 + 1;
        tiros++;
        seguidos = (d == 6) ? seguidos + 1 : 0;
        if (seguidos == 3) {
            seguidos = 0;
            lugar = 0;
            continue;
        }
        lugar = mover(lugar, d, rebotes);
        if (lugar == 7) {
            lugar = 14;
        } else if (lugar == 18) {
            lugar = 9;
            pozos++;
        }
    }
    cout << "Tiros: " << tiros << " | Rebotes: " << rebotes << " | Pozo: " << pozos << endl;
    return 0;
}
