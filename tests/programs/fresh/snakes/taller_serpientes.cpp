/* Taller 3
   Juan Sebastian Ospina */
#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int lanzarDado() { return rand() % 6; }
int lanzarMoneda() { return rand() % 2 + 1; }

bool esta(int v[], int x) {
    for (int i = 0; i < 5; i++)
        if (v[i] == x) return true;
    return false;
}

int main() {
    srand((unsigned) time(0));
    int premio[] = {4, 9, 29, 34, 46};
    int retro[] = {8, 19, 38, 50, 60};
    int pos[3] = {0}, lanz[3] = {0};
    int j = lanzarMoneda(), ganador = 0;
    cout << "Inicia el jugador " << j << "\n";
    while (!ganador) {
        int r = lanzarDado();
        lanz[j]++;
        pos[j] += r;
        if (esta(premio, pos[j])) pos[j] += 3;
        else if (esta(retro, pos[j])) pos[j] -= 3;
        cout << "Jugador " << j << "\tDado: " << r << "\tCasilla: " << pos[j] << "\n";
        if (pos[j] >= 64) ganador = j;
        j = (j == 1) ? 2 : 1;
    }
    cout << "Ganador: jugador " << ganador << "\n";
    cout << "Lanzamientos del jugador 1: " << lanz[1] << "\n";
    cout << "Lanzamientos del jugador 2: " << lanz[2] << "\n";
    return 0;
}
