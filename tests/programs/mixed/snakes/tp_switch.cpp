#include <iostream>
#include <stdlib.h>
#include <time.h>
using namespace std;
int pos[3], cont[3];
void mover(int j) {
    int d = rand() % 6 + 1;
    pos[j] += d;
    cont[j]++;
    switch (pos[j]) {
        case 4: case 9: case 29: case 34: case 46:
            pos[j] += 3;
        case 8: case 19: case 38: case 50: case 60:
            pos[j] -= 3;
            break;
    }
    cout << "Jugador " << j << " saca " << d << " y pasa a " << pos[j] << endl;
}
int main() {
    srand(time(NULL));
    int j = rand() % 2 + 1;
    do {
        mover(j);
        j = 3 - j;
    } while (pos[1] < 64 && pos[2] < 64);
    cout << "Jugadas del jugador 1: " << cont[1] << "\nJugadas del jugador 2: " << cont[2] << endl;
    cout << "Ganador: jugador " << (pos[1] >= 64 ? 1 : 2) << endl;
    system("pause");
}
