#include <iostream>
#include <stdlib.h>
#include <time.h>
#include <conio.h>
using namespace std;
int main() {
    srand(time(NULL));
    int a = 0, b = 0, c = 0, no = 0, t = 0, zona;
    do {
        cout << "ZONA: "; cin >> zona;
        int arq = rand() % 6 + 1;
        cout << "El arquero se tiro a la zona " << arq << endl;
        if (arq == zona) no++;
        else switch (zona) { case 1: case 6: a++; break; case 2: case 5: b++; break; default: c++; }
    } while (++t < 5);
    cout << "Goles convertidos: " << a + b + c << endl << "Penales errados: " << no << endl;
    cout << "A la derecha: " << a << endl << "Al centro: " << b << endl << "A la izquierda: " << c << endl;
    if (a > b > c) cout << "La mayoria de los goles fue a la derecha" << endl;
    else if (b > a > c) cout << "La mayoria de los goles fue al centro" << endl;
    else cout << "La mayoria de los goles fue a la izquierda" << endl;
    if (a == 0) cout << "No hubo goles a la derecha" << endl;
    if (b == 0) cout << "No hubo goles al centro" << endl;
    if (c == 0) cout << "No hubo goles a la izquierda" << endl;
    getch();
}
