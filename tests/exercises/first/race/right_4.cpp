#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    srand(time(NULL));
    char otra;
    do {
        int pista, posCanguro = 0, posAvestruz = 0, rondas = 0, pausas = 0;
        cout << "Metros de la pista: ";
        cin >> pista;
        while (!(posCanguro >= pista || posAvestruz >= pista)) {
            int x = rand() % 6;
            if (x < 3) posCanguro += 7;
            else if (x == 3) posCanguro -= 2;
            else pausas++;
            if (posCanguro < 0) posCanguro = 0;
            posAvestruz += 4 - rand() % 3;
            rondas++;
        }
        cout << "Turnos jugados: " << rondas << endl;
        cout << "Veces que descanso el canguro: " << pausas << endl;
        if (posCanguro == posAvestruz) cout << "Hubo empate" << endl;
        else if (posCanguro > posAvestruz) cout << "El canguro le gano al avestruz" << endl;
        else cout << "El avestruz le gano al canguro" << endl;
        cout << "Otra carrera? (s/n): ";
        otra = 'n';
        cin >> otra;
    } while (otra == 's' || otra == 'S');
    return 0;
}
