#include <iostream>
#include <stdlib.h>
#include <time.h>
using namespace std;

int main()
{
    int seguir = 1;
    srand(time(NULL));
    while (seguir == 1) {
        int gol = 0, nogol = 0, derecha = 0, centro = 0, izquierda = 0;
        int cobro = 0;
        while (cobro < 5) {
            int z, a;
            cout << "1. Arriba derecha\n2. Arriba centro\n3. Arriba izquierda\n";
            cout << "4. Abajo izquierda\n5. Abajo centro\n6. Abajo derecha\n";
            cout << "Digite su opcion: ";
            cin >> z;
            a = rand() % 6 + 1;
            cobro++;
            if (a == z) { nogol++; cout << "Lo tapo!!\n"; }
            else {
                gol++;
                cout << "Gooool!!\n";
                if (z == 1 or z == 6) derecha++;
                else if (z == 2 or z == 5) centro++;
                else izquierda++;
            }
        }
        cout << "El numero de goles fue " << gol << endl;
        cout << "El numero de cobros fallados fue " << nogol << endl;
        cout << "A la derecha fueron " << derecha << endl;
        cout << "Al centro fueron " << centro << endl;
        cout << "A la izquierda fueron " << izquierda << endl;
        cout << "El lado con mas goles fue: ";
        if (derecha > centro and derecha > izquierda) cout << "derecha";
        else if (centro > izquierda and centro >= derecha) cout << "centro";
        else if (izquierda >= derecha) cout << "izquierda";
        else cout << "derecha";
        cout << "\nEl lado en el que no hubo goles fue: ";
        if (derecha == 0) cout << "derecha ";
        if (centro == 0) cout << "centro ";
        if (izquierda == 0) cout << "izquierda ";
        cout << "\nQuiere volver a jugar? 1=Si 2=No: ";
        cin >> seguir;
    }
}
