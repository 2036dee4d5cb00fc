#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    srand(time(NULL));
    int planta, numCartas = 0;
    double puntaje = 0;
    cout << "=== SIETE Y MEDIA ===\nLimite para plantarse: ";
    cin >> planta;
    while (puntaje < planta) {
        int carta = 1 + rand() % 10;
        if (carta <= 7) puntaje += carta;
        else puntaje += 0.5;
        numCartas++;
    }
    cout << "Numero de cartas: " << numCartas << endl;
    cout << "Puntaje: " << puntaje << endl;
    if (puntaje >= 7.5) cout << "Resultado: pasado" << endl;
    else if (puntaje == 7.5) cout << "Resultado: exacto" << endl;
    else cout << "Resultado: plantado" << endl;
    return 0;
}
