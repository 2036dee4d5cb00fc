#include "games/cops/heat_map.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>

#include "games/cops/picture.hpp"
#include "games/cops/words.hpp"
#include "text/phrases.hpp"

namespace recreo::cops {
namespace {

// A cool colour, where the scale has only warm ones.
const Tile safe_tile{.fill = rgb(0xBFE3F2), .note = "∞", .glyph = '*'};
const Tile wall_tile{.fill = palette::wall, .glyph = '#'};

// The turns at the two ends of the scale.
struct TurnsRange {
  Turns low = 1;
  Turns high = 1;
};

// Most cells take nearly the longest time, and a scale from 1 would give them all one colour. So it starts
// just below the quickest tenth of the cells that are not next to a cop.
TurnsRange range_of(std::vector<Turns> all) {
  std::erase_if(all, [](Turns turns) { return turns == 1 || turns == never; });
  if (all.empty()) return {};
  std::sort(all.begin(), all.end());
  return {all[all.size() / 10] - 1, all.back()};
}

HeatScale scale_of(TurnsRange range) {
  return {say("Turns", "Turnos"), range.low == 1 ? whole(1) : say("up to {}", "hasta {}", whole(range.low)),
          whole(range.high)};
}

// Where a tile has no room for its number, the glyph shades it. A digit there would be misread as the turns.
Tile turns_tile(Turns turns, TurnsRange range) {
  constexpr std::string_view shades = ":-=+x%@";
  const double share =
      turns > range.low ? static_cast<double>(turns - range.low) / (range.high - range.low) : 0;
  return {.fill = heat(share),
          .note = std::to_string(turns),
          .glyph = shades[std::lround(share * (shades.size() - 1))]};
}

void add_cop(Grid& grid, const Position& position, Mover cop) {
  const Piece& piece = grid.pieces.emplace_back(piece_of(position, cop));
  grid.at(piece.spot) = {.fill = piece.colour};
  grid.legend.push_back({piece.colour, piece.mark, label_of(cop)});
}

}  // namespace

Grid heat_map(const Rules& rules, const Oracle& oracle, const std::array<Cell, 2>& cops) {
  const Board& board = rules.board;
  Grid grid{.title = say("Turns to the catch, by where the robber starts",
                         "Turnos hasta la captura según la casilla del ladrón"),
            .rows = board.rows(),
            .cols = board.cols(),
            .tiles = std::vector(board.rows() * board.cols(), wall_tile),
            .focus = spot_of(cops[0])};
  for (const Mover cop : cops_of(rules)) add_cop(grid, {cops}, cop);

  std::vector<Cell> cells = board.floor();
  std::erase_if(cells, [&](Cell cell) { return caught_by({cops, cell}).has_value(); });
  const std::vector<Turns> turns = mapped(cells, [&](Cell robber) { return oracle({cops, robber}); });
  const TurnsRange range = range_of(turns);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    grid.at(spot_of(cells[i])) = turns[i] == never ? safe_tile : turns_tile(turns[i], range);
  }

  if (range.high > range.low) grid.scale = scale_of(range);
  if (has_item(turns, never)) {
    grid.legend.push_back({safe_tile.fill, verbatim(safe_tile.note), say("Never", "Nunca")});
  }
  if (!board.is_open()) grid.legend.push_back({wall_tile.fill, verbatim("#"), say("Wall", "Muro")});
  return grid;
}

}  // namespace recreo::cops
