// Model for caracoles.md, with --inputs "15..40; rojo,azul"
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string>

int main() {
  std::srand(static_cast<unsigned>(std::time(nullptr)));
  int meta = 0;
  std::string apuesta;
  std::cout << "Largo de la pista, en centímetros: ";
  std::cin >> meta;
  std::cout << "¿Apuestas por el rojo o por el azul? ";
  std::cin >> apuesta;

  int rojo = 0;
  int azul = 0;
  int minutos = 0;
  while (rojo < meta && azul < meta) {
    ++minutos;
    rojo += 1 + std::rand() % 5;
    if (std::rand() % 2 == 0) azul += 6;
  }
  const std::string ganador = rojo == azul ? "empate" : rojo > azul ? "rojo" : "azul";
  std::cout << "Ganador: " << ganador << "\n";
  std::cout << "Minutos: " << minutos << "\n";
  std::cout << "Premio: " << (ganador == apuesta ? 10 * std::abs(rojo - azul) : 0) << "\n";
}
