#include "games/snakes/heat_map.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/snakes/picture.hpp"

namespace recreo::snakes {
namespace {

// Cool colours, where the scale has only warm ones.
constexpr Colour unvisited_colour = rgb(0xD9DEE6);
constexpr Colour heat_goal_colour = rgb(0x9BDDA0);

// In about four characters.
std::string brief(double visits) {
  if (visits >= 1e5 || (visits > 0 && visits < 0.005)) return fmt::format("{:.0e}", visits);
  return fmt::format("{:.{}f}", visits, visits < 10 ? 2 : visits < 100 ? 1 : 0);
}

}  // namespace

Grid heat_map(const Rules& rules, const std::vector<double>& visits) {
  const Board& board = rules.board();
  const double most = *std::max_element(visits.begin(), visits.end());
  Grid grid = board_grid(rules);
  grid.title =
      say("Visits to each square in one player's game", "Visitas a cada casilla en la partida de un jugador");
  grid.scale = HeatScale{say("Mean visits", "Media de visitas"), verbatim("0"), verbatim(brief(most))};
  grid.legend.clear();
  for (int square = 0; square < static_cast<int>(visits.size()); ++square) {
    Tile& tile = grid.at(spot_of(board, square));
    if (visits[square] == 0) {
      tile.fill = unvisited_colour;  // It keeps the note of its jump, which is usually the reason.
      continue;
    }
    tile.fill = heat(visits[square] / most);
    tile.note = brief(visits[square]);
  }
  if (has_item(visits, 0)) {
    grid.legend.push_back({unvisited_colour, {}, say("Nobody stays here", "Nadie se queda aquí")});
  }
  if (rules.has_won(board.squares)) {
    grid.at(spot_of(board, board.squares)).fill = heat_goal_colour;
    grid.legend.push_back({heat_goal_colour, verbatim(std::to_string(board.squares)), say("Goal", "Meta")});
  }
  return grid;
}

}  // namespace recreo::snakes
