#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
struct Jugador { int num, casilla, tiros; };
int main() {
    srand(time(NULL));
    Jugador uno = {1, 0, 0}, dos = {2, 0, 0};
    Jugador *juega = &uno, *espera = &dos;
    if (rand() % 2 + 1 == 2) swap(juega, espera);
    for (;;) {
        system("cls");
        int dado = 1 + rand() % 6;
        juega->tiros++;
        cout << "Turno del jugador " << juega->num << endl << "Dado: [" << dado << "]\n";
        for (int i = 0; i < dado; i++) { juega->casilla++; cout << "."; }
        switch (juega->casilla) {
            case 4: case 9: case 29: case 34: case 46: juega->casilla += 3; cout << " premio"; break;
            case 8: case 19: case 38: case 50: case 60: juega->casilla -= 3; cout << " castigo"; break;
        }
        cout << "\nCasilla " << juega->casilla << " de 64\n";
        if (juega->casilla >= 64) break;
        swap(juega, espera);
        system("pause");
    }
    cout << "Gano el jugador " << juega->num << " con " << juega->tiros << " tiros\n";
    cout << "Perdio el jugador " << espera->num << " con " << espera->tiros << " tiros\n";
}
