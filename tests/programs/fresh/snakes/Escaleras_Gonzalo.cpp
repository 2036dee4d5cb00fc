// Gonzalo Ferrer, 1o Ing. Informatica
#include <iostream>
#include <random>
#include <queue>
#include <set>
#include <string>

struct Ficha { std::string color; int numero; int casilla; int jugadas; };

int main() {
    std::random_device semilla;
    std::mt19937 motor(semilla());
    std::uniform_int_distribution<int> dado(1, 6), moneda(1, 2);
    const std::set<int> suben{4, 9, 29, 34, 46}, bajan{8, 19, 38, 50, 60};
    Ficha f[2] = {{"rojo", 1, 0, 0}, {"azul", 2, 0, 0}};

    std::queue<Ficha*> cola;
    int m = moneda(motor);
    cola.push(&f[m - 1]);
    cola.push(&f[2 - m]);

    Ficha* x;
    do {
        x = cola.front();
        cola.pop();
        cola.push(x);
        int d = dado(motor);
        x->casilla += d;
        ++x->jugadas;
        if (suben.count(x->casilla)) x->casilla += 3;
        else if (bajan.count(x->casilla)) x->casilla -= 3;
        if (x->casilla > 64) x->casilla = 64;
        std::cout << "Jugador " << x->numero << " (" << x->color << ") saca " << d << " => " << x->casilla << '\n';
    } while (x->casilla != 64);

    for (auto& y : f)
        std::cout << "Jugador " << y.numero << " (" << y.color << "): " << y.jugadas << " jugadas\n";
    std::cout << "Victoria del jugador " << x->numero << " (" << x->color << ")\n";
}
