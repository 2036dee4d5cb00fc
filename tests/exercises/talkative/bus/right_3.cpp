#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(NULL));
    int n, c, v = 0, t = 0;
    cout << "Paradas: "; cin >> n;
    cout << "Plazas: "; cin >> c;
    while (n-- > 0) {
        int b = rand() % 4;
        v = b > v ? 0 : v - b;
        int e = rand() % 9;
        if (v + e <= c) v += e;
        else { t += v + e - c; v = c; }
    }
    cout << "Viajeros al final: " << v << "\nPersonas en tierra: " << t << endl;
}
