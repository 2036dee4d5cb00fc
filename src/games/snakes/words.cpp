#include "games/snakes/words.hpp"

namespace recreo::snakes {

Text mark_of(int player) { return verbatim(std::string(1, static_cast<char>('A' + player))); }

Text label_of(int player) { return say("Player {}", "Jugador {}", player + 1); }

Text name_of(int player) { return say("Player {} ({})", "El jugador {} ({})", player + 1, mark_of(player)); }

Text place_of(int square, const Rules& rules) {
  return square < rules.board().squares ? verbatim(std::to_string(square)) : say("the goal", "la meta");
}

Text describe(Finish finish) {
  switch (finish) {
    case Finish::reach:
      return say("The first to reach the goal wins.", "Gana quien llega primero a la meta.");
    case Finish::pass: return say("The first to pass the goal wins.", "Gana quien pasa primero la meta.");
    case Finish::exact:
      return say("The goal takes an exact throw.", "A la meta se llega con una tirada exacta.");
    case Finish::bounce: break;
  }
  return say("A throw past the goal bounces back.", "Una tirada que se pasa de la meta rebota.");
}

Text rules_in_force(const Board& board) {
  std::vector<Text> rules{describe(board.finish)};
  if (board.six_again) rules.push_back(say("A six throws again.", "Con un seis se vuelve a lanzar."));
  if (board.chain) rules.push_back(say("One jump can lead to another.", "Un salto puede llevar a otro."));
  if (board.step_back() != board.step && !board.setbacks.empty())
    rules.push_back(say("A setback moves {} back.", "Un castigo hace retroceder {}.", board.step_back()));
  return joined(rules, " ");
}

}  // namespace recreo::snakes
