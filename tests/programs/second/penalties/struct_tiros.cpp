#include <bits/stdc++.h>
using namespace std;

struct Tiro { int zona, portero; bool gol() { return zona != portero; } };

int contar(vector<Tiro> v, int a, int b) {
    int n = 0;
    for (auto t : v) if (t.gol() && (t.zona == a || t.zona == b)) n++;
    return n;
}

int main() {
    mt19937 azar(time(0));
    vector<Tiro> v(5);
    cout << "Zonas: arriba 3 2 1 / abajo 4 5 6\n";
    for (auto &t : v) {
        cout << "Tu disparo: ";
        cin >> t.zona;
        t.portero = azar() % 6 + 1;
    }
    int perdidos = 0;
    cout << "\nZona Portero Resultado\n";
    for (auto t : v) {
        cout << setw(4) << t.zona << setw(8) << t.portero << (t.gol() ? " gol" : " fallo") << "\n";
        if (!t.gol()) perdidos++;
    }
    int d = contar(v, 1, 6), c = contar(v, 2, 5), i = contar(v, 3, 4);
    cout << "Anotaste " << d + c + i << " (derecha " << d << ", centro " << c << ", izquierda " << i << ")\n";
    cout << "Perdiste " << perdidos << "\n";
    int m = max({d, c, i});
    string mas = m == d ? "derecha" : m == c ? "centro" : "izquierda";
    string nada = d == 0 ? "derecha" : c == 0 ? "centro" : i == 0 ? "izquierda" : "ninguno";
    cout << "Lado con mas goles: " << mas << "; lado sin goles: " << nada << "\n";
}
