#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    double probLeones, probTigres;
    int leones = 0, tigres = 0, rondas = 0;
    srand(time(NULL));
    cout << "Introduzca el acierto de Leones en %: ";
    cin >> probLeones;
    cout << "Introduzca el acierto de Tigres en %: ";
    cin >> probTigres;
    while (rondas < 5 || leones == tigres) {
        int tiro = rand() % 100;
        if (tiro < probLeones) leones++;
        tiro = rand() % 100;
        if (tiro < probLeones) tigres++;
        rondas++;
    }
    cout << "Ganador: " << (leones > tigres ? "Leones" : "Tigres") << "\n";
    cout << "Leones: " << leones << " | Tigres: " << tigres << " | Rondas: " << rondas << "\n";
}
