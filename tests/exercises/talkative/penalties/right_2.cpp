#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(NULL));
    double p, q;
    int l = 0, v = 0;
    cout << "Probabilidad del local: "; cin >> p;
    cout << "Probabilidad del visitante: "; cin >> q;
    for (int i = 0; i < 5; i++) {
        if (rand() / (RAND_MAX + 1.0) < p) l++;
        if (rand() / (RAND_MAX + 1.0) < q) v++;
    }
    cout << "Goles local: " << l << endl;
    cout << "Goles visitante: " << v << endl;
    cout << "Desenlace: " << (l > v ? "local" : v > l ? "visitante" : "empate") << endl;
}
