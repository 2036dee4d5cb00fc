#include "games/snakes/words.hpp"

#include "text/phrases.hpp"

namespace recreo::snakes {
namespace {

Text describe(Finish finish) {
  switch (finish) {
    case Finish::reach:
      return say("The first to reach the goal wins.", "Gana quien llega primero a la meta.");
    case Finish::pass: return say("The first to pass the goal wins.", "Gana quien pasa primero la meta.");
    case Finish::exact:
      return say("You need an exact throw to reach the goal.", "A la meta se llega con una tirada exacta.");
    case Finish::bounce: break;
  }
  return say("A throw past the goal bounces back.", "Una tirada que se pasa de la meta rebota.");
}

}  // namespace

Text place_of(int square, const Rules& rules) {
  return square < rules.board().squares ? verbatim(std::to_string(square)) : say("the goal", "la meta");
}

Text counted_throws(std::int64_t throws) {
  return counted(throws, say("throw", "tirada"), say("throws", "tiradas"));
}

Text rules_in_force(const Board& board) {
  std::vector<Text> rules{describe(board.finish)};
  if (board.six_again) rules.push_back(say("A six throws again.", "Con un seis se vuelve a lanzar."));
  if (board.chain) rules.push_back(say("One jump can lead to another.", "Un salto puede llevar a otro."));
  if (board.step_back() != board.step && !board.setbacks.empty())
    rules.push_back(say("A setback moves a player back by {}.", "Un castigo hace retroceder {}.",
                        counted(board.step_back(), say("square", "casilla"), say("squares", "casillas"))));
  return joined(rules, " ");
}

}  // namespace recreo::snakes
