#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;
struct Nodo { int numero; Nodo *sig, *atajo; };
struct Jugador { string nombre; Nodo *en; int veces; Jugador *rival; };
int main() {
    srand(time(NULL));
    Nodo t[65];
    for (int i = 0; i < 65; i++) t[i] = {i, &t[i < 64 ? i + 1 : 64], &t[i]};
    for (int c : {4, 9, 29, 34, 46}) t[c].atajo += 3;
    for (int c : {8, 19, 38, 50, 60}) t[c].atajo -= 3;
    Jugador a{"Liebre", t, 0, NULL}, b{"Tortuga", t, 0, &a};
    a.rival = &b;
    string r;
    do {
        cout << "Escriba LISTO para arrancar: ";
        if (!(cin >> r)) return 0;
    } while (r != "LISTO" && r != "listo");
    Jugador *j = rand() > RAND_MAX / 2 ? &a : &b;
    for (;; j = j->rival) {
        cout << j->nombre << " pisa";
        for (int k = rand() / (RAND_MAX / 6 + 1); k >= 0 && j->en != t + 64; k--) {
            j->en = j->en->sig;
            cout << " " << j->en->numero;
        }
        j->en = j->en->atajo;
        j->veces++;
        cout << " y termina en " << j->en->numero << endl;
        if (j->en == t + 64) break;
    }
    cout << "No gano " << j->rival->nombre << " sino " << j->nombre << ".\n";
    cout << "Turnos usados\n  " << a.veces << " ... Liebre\n  " << b.veces << " ... Tortuga\n";
}
