#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
struct Lado { const char *nombre; int goles; };
Lado L[3] = {{"derecha", 0}, {"centro", 0}, {"izquierda", 0}};
int goles, errados;
void patear() {
    int z;
    cout << "Elegi una zona del 1 al 6: ";
    cin >> z;
    if (rand() % 6 + 1 == z) { errados++; cout << "Atajado\n"; return; }
    goles++;
    L[z > 3 ? 6 - z : z - 1].goles++;
    cout << "Gol\n";
}
int main() {
    srand(time(NULL));
    for (int i = 0; i <= 5; i++) patear();
    cout << "Hiciste " << goles << " goles y erraste " << errados << "\n";
    Lado mejor = L[0];
    for (Lado x : L) { cout << x.nombre << ": " << x.goles << "\n"; if (x.goles > mejor.goles) mejor = x; }
    cout << "Lado con mas goles: " << mejor.nombre << "\n";
    for (Lado x : L) if (x.goles == 0) cout << "Lado sin goles: " << x.nombre << "\n";
}
