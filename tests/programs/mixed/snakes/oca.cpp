#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(NULL));
    int a = 0, b = 0, ta = 0, tb = 0, gano = 0;
    int toca = rand() % 2 + 1;
    while (gano == 0) {
        int d = rand() % 6 + 1;
        int x = (toca == 1 ? a : b) + d;
        if (x == 4 || x == 9 || x == 29 || x == 34 || x == 46) x += 3;
        if (x == 8 || x == 19 || x == 38 || x == 50 || x == 60) x -= 3;
        cout << "J" << toca << ": dado " << d << ", casillero " << x << endl;
        if (x >= 64) gano = toca;
        if (toca == 1) { a = x; ta++; toca = 2; }
        else { b = x; tb++; toca = 1; }
    }
    cout << "J1 jugo " << ta << " veces" << endl;
    cout << "J2 jugo " << ta << " veces" << endl;
    if (gano = 1) cout << "Vencedor: J1" << endl;
    else cout << "Vencedor: J2" << endl;
}
