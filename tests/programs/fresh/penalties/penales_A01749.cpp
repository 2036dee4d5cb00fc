// Regina Treviño - Pensamiento computacional
#include <algorithm>
#include <iomanip>
#include <iostream>
#include <random>
#include <string>
#include <vector>

struct Lado {
    std::string nombre;
    int arriba, abajo, goles;
};

void renglon(std::string texto, int n) {
    std::cout << std::left << std::setfill('.') << std::setw(26) << texto << " " << n << "\n";
}

int main() {
    std::random_device rd;
    std::mt19937 gen(rd());
    std::uniform_int_distribution<int> dado(0, 5);
    std::vector<Lado> porteria = {{"izquierda", 3, 4, 0}, {"centro", 2, 5, 0}, {"derecha", 1, 6, 0}};
    int goles = 0;

    for (int faltan = 5; faltan > 0; faltan--) {
        int z = 0;
        do {
            std::cout << "Dame la zona de tu tiro (1-6): ";
            if (!(std::cin >> z)) return 1;
        } while (z < 1 || z > 6);
        bool entra = (z - 1) != dado(gen);
        std::cout << (entra ? "Anotaste!" : "El portero la detuvo") << "\n";
        goles += entra;
        for (auto &l : porteria)
            l.goles += entra && (z == l.arriba || z == l.abajo);
    }

    std::cout << "\n";
    renglon("Anotaciones ", goles);
    renglon("Fallas ", 5 - goles);
    std::stable_sort(porteria.begin(), porteria.end(), [](Lado a, Lado b) { return a.goles > b.goles; });
    for (auto l : porteria) renglon("Goles " + l.nombre + " ", l.goles);
    if (goles > 0) std::cout << "Tu mejor lado: " << porteria[0].nombre << "\n";
    for (auto l : porteria)
        if (l.goles == 0) std::cout << "Te quedaste sin anotar en: " << l.nombre << "\n";
}
