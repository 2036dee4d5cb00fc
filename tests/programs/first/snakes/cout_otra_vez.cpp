#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    char resp;
    srand(time(0));
    do {
        int a = 0, b = 0, ca = 0, cb = 0;
        int moneda = rand() % 2 + 1;
        cout << "Resultado del volado: " << moneda << endl;
        while (a < 64 && b < 64) {
            int dado = 1 + rand() % 6;
            if (moneda == 1) {
                a += dado; ca++;
                if (a==4 || a==9 || a==29 || a==34 || a==46) a += 3;
                if (a==8 || a==19 || a==38 || a==50 || a==60) a -= 3;
                cout << "Jugador uno tira " << dado << " y va en la " << a << endl;
                moneda = 2;
            } else {
                b += dado; cb++;
                if (b==4 || b==9 || b==29 || b==34 || b==46) b += 3;
                if (b==8 || b==19 || b==38 || b==50 || b==60) b -= 3;
                cout << "Jugador dos tira " << dado << " y va en la " << b << endl;
                moneda = 1;
            }
        }
        cout << "El jugador uno tiro " << ca << " veces" << endl;
        cout << "El jugador dos tiro " << cb << " veces" << endl;
        if (a >= 64) cout << "Gana el jugador uno" << endl;
        else cout << "Gana el jugador dos" << endl;
        cout << "Desea jugar otra vez? (s/n): ";
        cin >> resp;
    } while (resp == 's' || resp == 'S');
    return 0;
}
