#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

bool ocurre(int porcentaje) {
    return rand() % 100 < porcentaje;
}

int jugar(int n, int pt, int pd, int &triples) {
    int total = 0;
    for (int i = 0; i < n; i++) {
        if (ocurre(70)) {
            if (ocurre(pd)) total += 2;
        } else if (ocurre(pt)) {
            total += 3;
            triples++;
        }
    }
    return total;
}

int main() {
    srand(time(NULL));
    int n, t = 0;
    cout << "Cuantas posesiones tiene cada equipo? ";
    cin >> n;
    int a = jugar(n, 40, 55, t);
    int b = jugar(n, 35, 50, t);
    cout << "Marcador final: Local " << a << " - " << b << " Visitante" << endl;
    cout << "Se encestaron " << t << " triples" << endl;
    if (a == b) cout << "EMPATE" << endl;
    else if (a > b) cout << "Gana el LOCAL" << endl;
    else cout << "Gana el VISITANTE" << endl;
    return 0;
}
