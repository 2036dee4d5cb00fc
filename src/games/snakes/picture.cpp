#include "games/snakes/picture.hpp"

#include <algorithm>
#include <cmath>

namespace recreo::snakes {
namespace {

constexpr std::array plain_colours{rgb(0xFBF3DF), rgb(0xE9DDBE)};
constexpr Colour start_colour = rgb(0xD9DEE6);
constexpr Colour goal_colour = rgb(0xFFD24A);
constexpr Colour forward_colour = rgb(0x8FDB94);
constexpr Colour back_colour = rgb(0xF6A5A0);

int columns_of(const Board& board) { return static_cast<int>(std::ceil(std::sqrt(board.squares))); }

int rows_of(const Board& board) { return (board.squares - 1) / columns_of(board) + 2; }

Text goal_label(Finish finish) {
  switch (finish) {
    case Finish::reach: return say("Goal (reach it to win)", "Meta (basta llegar)");
    case Finish::pass: return say("Goal (pass it to win)", "Meta (hay que pasarla)");
    case Finish::exact: return say("Goal (exact throw)", "Meta (tirada exacta)");
    case Finish::bounce: break;
  }
  return say("Goal (overshoot and bounce back)", "Meta (si te pasas, rebotas)");
}

}  // namespace

Spot spot_of(const Board& board, int square) {
  const int bottom = rows_of(board) - 1;
  if (square == 0) return {bottom, 0};
  const int columns = columns_of(board);
  const int index = std::min(square, board.squares) - 1;
  const int level = index / columns;
  return {bottom - 1 - level, level % 2 == 0 ? index % columns : columns - 1 - index % columns};
}

Grid board_grid(const Rules& rules) {
  const Board& board = rules.board();
  Grid grid{.kind = Grid::Kind::track, .rows = rows_of(board), .cols = columns_of(board)};
  grid.tiles.assign(grid.rows * grid.cols, Tile{palette::none});
  for (int square = 0; square <= board.squares; ++square) {
    const Colour fill = square == 0               ? start_colour
                        : square == board.squares ? goal_colour
                                                  : plain_colours[square % 2];
    grid.at(spot_of(board, square)) = {fill, std::to_string(square)};
  }
  const auto mark = [&](int square, bool forward, std::string note) {
    Tile& tile = grid.at(spot_of(board, square));
    tile.fill = forward ? forward_colour : back_colour;
    tile.note = std::move(note);
  };
  for (const int square : board.prizes) mark(square, true, "+" + std::to_string(board.step));
  for (const int square : board.setbacks) mark(square, false, "-" + std::to_string(board.step_back()));
  for (const Jump& jump : board.jumps) {
    mark(jump.from, jump.to > jump.from, (jump.to > jump.from ? "↑" : "↓") + std::to_string(jump.to));
  }

  const auto climbs = [](const Jump& jump) { return jump.to > jump.from; };
  if (!board.prizes.empty()) grid.legend.push_back({forward_colour, verbatim("+"), say("Prize", "Premio")});
  if (!board.setbacks.empty()) grid.legend.push_back({back_colour, verbatim("-"), say("Setback", "Castigo")});
  if (has_any(board.jumps, climbs))
    grid.legend.push_back({forward_colour, verbatim("↑"), say("Ladder", "Escalera")});
  if (!std::all_of(board.jumps.begin(), board.jumps.end(), climbs))
    grid.legend.push_back({back_colour, verbatim("↓"), say("Snake", "Serpiente")});
  grid.legend.push_back({goal_colour, verbatim(std::to_string(board.squares)), goal_label(board.finish)});
  grid.focus = spot_of(board, board.start);
  return grid;
}

std::vector<Link> links_of(const Rules& rules) {
  const Board& board = rules.board();
  std::vector<Link> links;
  const auto link = [&](int from, int step, bool is_jump) {
    const int to = rules.one_jump(from).value_or(from);
    Link made{spot_of(board, from), spot_of(board, to), to > from};
    made.is_short = made.from.row == made.to.row || std::abs(step) <= die_faces;
    if (made.is_short || !is_jump) made.label = (step < 0 ? "−" : "+") + std::to_string(std::abs(step));
    links.push_back(std::move(made));
  };
  for (const int square : board.prizes) link(square, board.step, false);
  for (const int square : board.setbacks) link(square, -board.step_back(), false);
  for (const Jump& jump : board.jumps) link(jump.from, jump.to - jump.from, true);
  return links;
}

}  // namespace recreo::snakes
