#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int jugar(int n) {
    int suma = 0;
    while (n > 0) {
        int d = rand() % 6 + 1;
        if (d > 1) suma += d;
        n--;
    }
    return suma;
}

int main() {
    srand(time(NULL));
    int n;
    cout << "Cuantos dados? ";
    cin >> n;
    int ana = jugar(n);
    int beto = jugar(n);
    cout << "Marcador: Ana " << ana << " - " << beto << " Beto" << endl;
    if (ana > beto) cout << "Ana gana por " << ana - beto << endl;
    else if (ana < beto) cout << "Beto gana por " << beto - ana << endl;
    else cout << "Nadie gana, es empate" << endl;
    return 0;
}
