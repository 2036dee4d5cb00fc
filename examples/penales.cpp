// Penales: cinco tiros a seis zonas. Compruébalo con `recreo evaluar penales penales.cpp`.
#include <algorithm>
#include <array>
#include <iostream>
#include <random>
#include <string>

namespace {

constexpr int tiros = 5;
constexpr std::array<const char*, 3> lados{"la derecha", "el centro", "la izquierda"};
constexpr std::array<int, 6> lado_de_zona{0, 1, 2, 2, 1, 0};

// Devuelve 0 si se acaba la entrada.
int pedir_zona(int tiro) {
  std::string respuesta;
  do {
    std::cout << "Tiro " << tiro << ". Elige una zona del 1 al 6: ";
    if (!(std::cin >> respuesta)) return 0;
  } while (respuesta.size() != 1 || respuesta[0] < '1' || respuesta[0] > '6');
  return respuesta[0] - '0';
}

}  // namespace

int main() {
  std::mt19937 azar(std::random_device{}());
  std::uniform_int_distribution<int> sortear_zona(1, 6);
  std::array<int, 3> goles{};
  int fallados = 0;

  std::cout << "3 2 1\n4 5 6\n";
  for (int tiro = 1; tiro <= tiros; ++tiro) {
    const int zona = pedir_zona(tiro);
    if (zona == 0) return 1;
    if (zona == sortear_zona(azar)) {
      std::cout << "¡Atajado!\n";
      ++fallados;
    } else {
      std::cout << "¡Gol!\n";
      ++goles[lado_de_zona[zona - 1]];
    }
  }

  std::cout << "Goles: " << tiros - fallados << "\nFallados: " << fallados << '\n';
  const int mayor = *std::max_element(goles.begin(), goles.end());
  for (int lado = 0; lado < 3; ++lado)
    std::cout << "Goles por " << lados[lado] << ": " << goles[lado] << '\n';
  for (int lado = 0; lado < 3; ++lado) {
    if (goles[lado] == 0) {
      std::cout << "No hubo goles por " << lados[lado] << ".\n";
    } else if (goles[lado] == mayor) {
      std::cout << "Entraron más goles por " << lados[lado] << ".\n";
    }
  }
}
