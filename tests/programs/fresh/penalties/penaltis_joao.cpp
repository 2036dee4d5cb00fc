// Joao Pedro - aluno de intercambio
#include <bits/stdc++.h>
using namespace std;

int main() {
    srand((unsigned) time(nullptr));
    map<string, int> placar = {{"izquierda", 0}, {"centro", 0}, {"derecha", 0}};
    string ladoDe[] = {"", "izquierda", "centro", "derecha", "derecha", "centro", "izquierda"};
    int gols = 0, defesas = 0, rodada = 5;

    while (rodada--) {
        int chute;
        cout << "Escoja la zona de 1 hasta 6: ";
        cin >> chute;
        int goleiro = 1 + rand() % 6;
        cout << "El portero fue en " << goleiro << " -> ";
        if (chute == goleiro) {
            defesas++;
            cout << "atajo\n";
        } else {
            gols++;
            placar[ladoDe[chute]]++;
            cout << "gol\n";
        }
    }

    cout << "Goles: " << gols << "\nFallados: " << defesas << "\n";
    string melhor = "centro", zero = "ninguno";
    for (auto p : placar) {
        cout << "Goles en " << p.first << ": " << p.second << "\n";
        if (p.second > placar[melhor]) melhor = p.first;
        if (p.second == 0) zero = p.first;
    }
    cout << "Mas goles: " << melhor << "\n";
    cout << "Sin goles: " << zero << "\n";
}
