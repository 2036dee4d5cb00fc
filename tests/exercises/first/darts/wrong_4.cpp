#include <iostream>
#include <cmath>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    int n, nDianas = 0, nFallos = 0;
    float acum = 0;
    srand(time(NULL));
    do {
        cout << "Dardos (5 a 30): ";
        cin >> n;
    } while (n < 5 || n > 30);
    for (int i = 1; i < n; i++) {
        float x = 20.0 * rand() / RAND_MAX - 10;
        float y = 20.0 * rand() / RAND_MAX - 10;
        float r = sqrt(pow(x, 2) + pow(y, 2));
        if (r > 10) nFallos++;
        else if (r > 6) acum += 1;
        else if (r > 3) acum += 5;
        else {
            acum += 10;
            nDianas++;
        }
    }
    cout << "Promedio: " << acum / n << endl;
    cout << "Dianas: " << nDianas << endl;
    cout << "Fallos: " << 100.0 * nFallos / n << " %" << endl;
    return 0;
}
