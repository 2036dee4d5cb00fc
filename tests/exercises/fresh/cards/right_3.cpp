#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

void jugar() {
    float valores[10] = {0.5, 0.5, 0.5, 1, 2, 3, 4, 5, 6, 7};
    int limite, cuantas = 0;
    float total = 0;
    cout << "A partir de que puntuacion te plantas? ";
    cin >> limite;
    do {
        total += valores[rand() % 10];
        cuantas++;
    } while (total < limite);
    cout << "Total: " << total << "   Num. de cartas: " << cuantas << "   Mano: ";
    if (total < 7.5) cout << "plantado";
    else if (total > 7.5) cout << "pasado";
    else cout << "exacto";
    cout << endl;
}

int main() {
    srand(time(NULL));
    char otra = 'n';
    do {
        jugar();
        cout << "Otra mano? (s/n): ";
        cin >> otra;
    } while (cin && (otra == 's' || otra == 'S'));
    return 0;
}
