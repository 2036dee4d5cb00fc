#include "grade/exercises/snakes/steps.hpp"

#include <algorithm>

#include "games/snakes/picture.hpp"

namespace recreo::grade::snakes_exam {
namespace {

struct Walk {
  snakes::Board board;
  std::vector<Throw> throws;
  Text verdict;
  std::optional<int> found;

  // Programs name their players as they like, so here they are numbered as they first throw.
  [[nodiscard]] std::vector<Throw> first_throws() const {
    std::vector<Throw> firsts;
    for (const Throw& one : throws) {
      if (std::none_of(firsts.begin(), firsts.end(),
                       [&](const Throw& seen) { return seen.player == one.player; }))
        firsts.push_back(one);
    }
    return firsts;
  }

  [[nodiscard]] View after(int done) const {
    Grid grid = snakes::board_grid(snakes::Rules(board));
    grid.title = done == 0 ? say("By the rules: the start", "Según las reglas: el inicio")
                           : say("By the rules: throw {}", "Según las reglas: tirada {}", done);
    grid.legend.clear();
    std::vector<Text> lines;
    for (const Throw& first : first_throws()) {
      const std::size_t place = grid.pieces.size();
      const Text mark = verbatim(std::to_string(place + 1));
      const Text name = say("Player {}", "Jugador {}", mark);
      Piece token{snakes::spot_of(board, first.from), mark, snakes::token_colours[place]};
      for (int i = 0; i < done; ++i) {
        if (throws[i].player == first.player) token.spot = snakes::spot_of(board, throws[i].to);
      }
      if (done > 0 && throws[done - 1].player == first.player) {
        const Throw& last = throws[done - 1];
        token.trail = {snakes::spot_of(board, last.from)};
        if (last.landed != last.to) token.trail.push_back(snakes::spot_of(board, last.landed));
        grid.focus = token.spot;
        lines = {last.landed == last.to
                     ? say("{} throws {}, and goes from {} to {}.", "{} saca {} y va de la {} a la {}.", name,
                           last.face, last.from, last.to)
                     : say("{} throws {}, and lands on {}, which leads to {}.",
                           "{} saca {} y cae en la {}, que lleva a la {}.", name, last.face, last.landed,
                           last.to)};
      }
      grid.legend.push_back({token.colour, mark, name});
      grid.pieces.push_back(std::move(token));
    }
    if (done == 0) lines = {say("Player 1 is the one who begins.", "El jugador 1 es el que empieza.")};
    if (done < std::ssize(throws)) return {grid, lines};
    if (found) {
      grid.pieces.push_back({snakes::spot_of(board, *found), verbatim("x"), palette::bad});
      grid.legend.push_back({palette::bad, verbatim("x"), say("In your program", "En tu programa")});
    }
    return {grid, lines + std::vector{verdict}};
  }
};

}  // namespace

Slides steps_of(const Theory& theory, std::vector<Throw> throws, const Text& verdict,
                std::optional<int> found) {
  if (throws.empty()) return {};
  const int count = static_cast<int>(throws.size()) + 1;
  return {count, [walk = Walk{theory.course->board(), std::move(throws), verdict, found}](int done) {
            return walk.after(done);
          }};
}

Slides steps_of(const Theory& theory, const Script& script, int length, const Text& verdict) {
  std::vector<Throw> throws = throws_of(theory, script);
  throws.resize(std::min<std::size_t>(throws.size(), length));
  return steps_of(theory, std::move(throws), verdict);
}

}  // namespace recreo::grade::snakes_exam
