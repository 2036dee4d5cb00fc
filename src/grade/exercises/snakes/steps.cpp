#include "grade/exercises/snakes/steps.hpp"

#include <algorithm>

#include "games/snakes/picture.hpp"
#include "grade/exercises/snakes/plan.hpp"

namespace recreo::grade::snakes_exam {
namespace {

// A program may put a player anywhere.
auto spot(const snakes::Board& board, int square) {
  return snakes::spot_of(board, std::clamp(square, 0, board.squares));
}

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
    grid.title = done == 0 ? say("The start", "El inicio")
                 : found   ? say("By the rules: throw {}", "Según las reglas: tirada {}", done)
                           : say("In your program: throw {}", "En tu programa: tirada {}", done);
    grid.legend.clear();
    std::vector<Text> lines;
    for (const Throw& first : first_throws()) {
      const std::size_t place = grid.pieces.size();
      const Text mark = verbatim(std::to_string(place + 1));
      const Text name = say("Player {}", "Jugador {}", mark);
      Piece token{spot(board, first.from), mark, snakes::token_colours[place]};
      for (int i = 0; i < done; ++i) {
        if (throws[i].player == first.player) token.spot = spot(board, throws[i].to);
      }
      if (done > 0 && throws[done - 1].player == first.player) {
        const Throw& last = throws[done - 1];
        token.trail = {spot(board, last.from)};
        const int landed = landing(snakes::Rules(board), last.from, last.face).landed;
        if (landed != last.to) token.trail.push_back(spot(board, landed));
        grid.focus = token.spot;
        lines = {landed == last.to
                     ? say("{} throws {}, and goes from {} to {}.", "{} saca {} y va de la {} a la {}.", name,
                           last.face, last.from, last.to)
                     : say("{} throws {}, and lands on {}, which leads to {}.",
                           "{} saca {} y cae en la {}, que lleva a la {}.", name, last.face, landed,
                           last.to)};
      }
      grid.legend.push_back({token.colour, mark, name});
      grid.pieces.push_back(std::move(token));
    }
    if (done == 0) lines = {say("Player 1 is the one who begins.", "El jugador 1 es el que empieza.")};
    if (done < std::ssize(throws)) return {grid, lines};
    if (found) {
      grid.pieces.push_back({spot(board, *found), verbatim("x"), palette::bad});
      grid.legend.push_back({palette::bad, verbatim("x"), say("In your program", "En tu programa")});
    }
    return {grid, lines + std::vector{verdict}};
  }
};

Slides slides_of(Walk walk) {
  const int count = static_cast<int>(walk.throws.size()) + 1;
  return {count, [walk = std::move(walk)](int done) { return walk.after(done); }};
}

}  // namespace

Slides steps_of(const snakes::Rules& rules, const Race& race, std::size_t length, const Text& verdict) {
  std::vector<Throw> throws = race.throws;
  throws.resize(std::min(throws.size(), length));
  return slides_of({rules.board(), std::move(throws), verdict, std::nullopt});
}

Slides steps_to(const snakes::Rules& rules, const Throw& wrong, const Text& verdict) {
  Route route(rules, Dice().common_faces());
  if (wrong.from != rules.board().start)
    route.land_on([&](int square) { return landing(rules, square, 0).to == wrong.from; });
  std::vector<Throw> throws;
  for (const int face : route.thrown) {
    const int from = throws.empty() ? rules.board().start : throws.back().to;
    throws.push_back({{0, from, landing(rules, from, face).to}, face});
  }
  throws.push_back({{0, wrong.from, landing(rules, wrong.from, wrong.face).to}, wrong.face});
  return slides_of({rules.board(), std::move(throws), verdict, wrong.to});
}

Report picture_of(const snakes::Rules& rules, int right, int found) {
  constexpr int largest = 144;
  if (rules.board().squares > largest) return {};
  Grid grid = snakes::board_grid(rules);
  grid.title = say("Where the player ends up", "Dónde queda el jugador");
  grid.pieces = {{spot(rules.board(), right), verbatim("="), palette::good},
                 {spot(rules.board(), found), verbatim("x"), palette::bad}};
  grid.legend = {{palette::good, verbatim("="), say("By the rules", "Según las reglas")},
                 {palette::bad, verbatim("x"), say("In your program", "En tu programa")}};
  grid.focus = grid.pieces[0].spot;
  return {grid};
}

}  // namespace recreo::grade::snakes_exam
