#include <iostream>
#include <cstdlib>
#include <ctime>
#include <conio.h>
using namespace std;
int premio[5] = {4, 9, 29, 34, 46}, castigo[5] = {8, 19, 38, 50, 60};
bool tirar(string nombre, int &p, int &n) {
    int d = 6 - rand() % 6, extra = 0;
    n++;
    p += d;
    for (int i = 0; i < 5; i++) {
        if (p == premio[i]) extra = 3;
        if (p == castigo[i]) extra = -3;
    }
    p += extra;
    cout << nombre << " obtuvo " << d << " y llega a la casilla " << p << endl;
    return p >= 64;
}
int main() {
    srand(time(NULL));
    system("color 0A");
    int ph = 1, pc = 1, nh = 0, nc = 0, eleccion;
    do {
        cout << "Elige cara (1) o sello (2): ";
        cin >> eleccion;
    } while (eleccion != 1 && eleccion != 2);
    bool humano = (rand() % 2 + 1 == eleccion);
    cout << (humano ? "Empieza Humano" : "Empieza Computadora") << endl;
    for (;; humano = !humano) {
        if (humano) {
            cout << "Presiona una tecla..." << endl;
            getch();
            if (tirar("Humano", ph, nh)) break;
        } else if (tirar("Computadora", pc, nc)) break;
    }
    cout << "\nHumano: " << nh << " jugadas\nComputadora: " << nc << " jugadas\n";
    cout << "Gana " << (humano ? "Humano" : "Computadora") << endl;
    system("pause");
}
