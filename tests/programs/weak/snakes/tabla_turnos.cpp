#include <iostream>
#include <iomanip>
#include <vector>
#include <random>
#include <ctime>
using namespace std;
struct Jugada { int quien, dado, casilla; };
int main() {
    mt19937 gen(time(NULL));
    uniform_int_distribution<int> dado(1, 6), moneda(1, 2);
    vector<Jugada> v;
    int pos[3] = {0, 0, 0};
    int q = moneda(gen);
    do {
        int d = dado(gen);
        pos[q] += d;
        switch (pos[q]) {
            case 4: case 9: case 29: case 34: case 46: pos[q] += 3; break;
            case 8: case 19: case 38: case 50: case 60: pos[q] -= 3; break;
        }
        v.push_back({q, d, pos[q]});
        q = q % 2 + 1;
    } while (v.back().casilla < 64);
    int n1 = 0;
    for (auto j : v) if (j.quien == 1) n1++;
    cout << "Vencedor: jugador " << v.back().quien << endl;
    cout << "Tiradas del jugador 1: " << n1 << endl;
    cout << "Tiradas del jugador 2: " << v.size() - n1 << endl;
    cout << "\nDetalle de la partida\n  Nro Jugador Dado Casilla\n";
    for (size_t i = 0; i < v.size(); i++)
        cout << setw(5) << i + 1 << setw(8) << v[i].quien << setw(5) << v[i].dado << setw(8) << v[i].casilla << endl;
    return 0;
}
