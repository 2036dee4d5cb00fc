#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    int pos1 = 0, pos2 = 0, cont1 = 0, cont2 = 0, dado, moneda;
    srand(time(0));
    moneda = rand() % 2 + 1;
    cout << "Inicia el jugador " << moneda << endl;
    while (pos1 < 64 && pos2 < 64)
    {
        if (moneda == 1)
        {
            dado = rand() % 6 + 1;
            pos1 = pos1 + dado;
            cont1++;
            if (pos1 == 4 || pos1 == 9 || pos1 == 29 || pos1 == 34 || pos1 == 46)
                pos1 = pos1 + 3;
            if (pos1 == 8 || pos1 == 19 || pos1 == 38 || pos1 == 50 || pos1 == 60)
                pos1 = pos1 - 3;
            cout << "Jugador 1: dado " << dado << " posicion " << pos1 << endl;
            moneda = 2;
        }
        else
        {
            dado = rand() % 6 + 1;
            pos2 = pos2 + dado;
            cont2++;
            if (pos2 == 4 || pos2 == 9 || pos2 == 29 || pos2 == 34 || pos2 == 46)
                pos2 = pos2 + 3;
            if (pos2 == 8 || pos2 == 19 || pos2 == 38 || pos2 == 50 || pos2 == 60)
                pos2 = pos2 + 3;
            cout << "Jugador 2: dado " << dado << " posicion " << pos2 << endl;
            moneda = 1;
        }
    }
    cout << "Cantidad de jugadas del jugador 1: " << cont1 << endl;
    cout << "Cantidad de jugadas del jugador 2: " << cont2 << endl;
    if (pos1 >= 64)
        cout << "El ganador es el jugador 1" << endl;
    else
        cout << "El ganador es el jugador 2" << endl;
    return 0;
}
