#include "games/cops/puzzles/puzzles.hpp"

namespace recreo::cops {

Text title_of(Chapter chapter) {
  switch (chapter) {
    case Chapter::cornering: return say("Cornering", "Arrinconar");
    case Chapter::parity: return say("Odd and even", "Pares e impares");
    case Chapter::pincer: return say("The pincer", "La pinza");
    case Chapter::boxing_in: return say("Boxing in", "El encierro");
    case Chapter::loops: return say("Round the walls", "Alrededor de los muros");
    case Chapter::escaping: break;
  }
  return say("On the run", "A la fuga");
}

int stars_for(const Puzzle& puzzle, int turns, const HelpTaken& help) {
  if (turns == puzzle.par) return help.hints == 0 ? most_stars : most_stars - 1;
  return puzzle.side() == Sides::cops ? 1 : 0;
}

Text stars_rule() {
  return say(
      "Par earns three stars, or two if you took a hint. A slower catch earns one. As the robber, you must last until par.",
      "Lograr el objetivo da tres estrellas, o dos si pediste una pista. Una captura más lenta da una. Como ladrón, debes aguantar hasta el objetivo.");
}

Text stars_in_a_row(int stars) {
  std::string row;
  for (int star = 0; star < most_stars; ++star) row += star < stars ? "★" : "☆";
  return verbatim(row);
}

}  // namespace recreo::cops
