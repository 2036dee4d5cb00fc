#include "games/snakes/small_board.hpp"

#include <algorithm>

namespace recreo::snakes {

std::optional<SmallBoard> SmallBoard::of(const Rules& rules) {
  const Board& board = rules.board();
  const int wins_above = rules.has_won(board.squares) ? board.squares - 1 : board.squares;
  const int furthest = board.finish == Finish::exact ? board.squares : wins_above + die_faces;
  // Where a throw bounces, a winner is put beyond the reach of the bounces.
  const bool bounces = board.finish == Finish::bounce;
  const int goal = bounces ? furthest : wins_above + 1;
  if (furthest + die_faces > INT8_MAX) return std::nullopt;
  SmallBoard small{static_cast<std::int8_t>(board.start), static_cast<std::int8_t>(wins_above),
                   static_cast<std::int8_t>(furthest)};
  for (int landed = 1; landed <= furthest; ++landed) {
    const int from = std::min(landed - 1, wins_above);
    int to = rules.throw_from(from, landed - from).to;
    if (rules.has_won(to) && (bounces || to != landed)) to = goal;
    if (to == landed) continue;
    const std::size_t place = landed % sizeof(Sixteen);
    if (small.layers.back().from[place] != 0) small.layers.emplace_back();
    Layer& layer = *std::find_if(small.layers.begin(), small.layers.end(),
                                 [&](const Layer& one) { return one.from[place] == 0; });
    layer.from[place] = static_cast<std::int8_t>(landed);
    layer.to[place] = static_cast<std::int8_t>(to);
  }
  return small.layers.size() <= most_layers ? std::optional(small) : std::nullopt;
}

}  // namespace recreo::snakes
