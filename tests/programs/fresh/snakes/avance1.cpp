#include <iostream>
#include <cstdlib>
#include <ctime>
#include <vector>
using namespace std;

void tirar(int &lugar, int &veces, string nombre)
{
    vector<int> escaleras = {4, 9, 29, 34, 46};
    int cara = (rand() % 6) + 1;
    lugar = lugar + cara;
    veces = veces + 1;
    for (int e : escaleras)
    {
        if (lugar == e)
        {
            lugar = lugar + 3;
            cout << "Escalera!!" << endl;
        }
    }
    cout << nombre << " tiro " << cara << " y esta en la casilla " << lugar << endl;
}

int main()
{
    srand(time(NULL));
    int lugarUno = 0, lugarDos = 0, vecesUno = 0, vecesDos = 0;
    for (;;)
    {
        tirar(lugarUno, vecesUno, "Jugador 1");
        if (lugarUno >= 64) { cout << "Jugador 1 gana" << endl; break; }
        tirar(lugarDos, vecesDos, "Jugador 2");
        if (lugarDos >= 64) { cout << "Jugador 2 gana" << endl; break; }
    }
    cout << "Jugador 1: " << vecesUno << " tiros" << endl;
    cout << "Jugador 2: " << vecesDos << " tiros" << endl;
    return 0;
}
