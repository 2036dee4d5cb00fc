#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

bool falla(int porcentaje) {
    return rand() % 100 + 1 > porcentaje;
}

int main() {
    srand(time(NULL));
    string arbitro;
    int p1, p2, g1 = 0, g2 = 0, ronda = 0;
    bool fin = false;
    cout << "Escribe tu nombre: ";
    getline(cin, arbitro);
    cout << "Hola " << arbitro << ", porcentaje de los Leones: ";
    cin >> p1;
    cout << "Y el de los Tigres: ";
    cin >> p2;
    while (!fin) {
        ronda++;
        if (!falla(p1)) g1++;
        if (!falla(p2)) g2++;
        cout << "[" << ronda << "] " << g1 << " a " << g2 << endl;
        if (ronda > 4 && g1 != g2) fin = true;
    }
    cout << "Resultado final: Leones " << g1 << " - " << g2 << " Tigres" << endl;
    cout << "Total de rondas: " << ronda << endl;
    if (g1 > g2) cout << "La copa es para los Leones" << endl;
    else cout << "La copa es para los Tigres" << endl;
    return 0;
}
