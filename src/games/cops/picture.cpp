#include "games/cops/picture.hpp"

#include <array>

#include "games/cops/words.hpp"

namespace recreo::cops {
namespace {

Colour colour_of(int cell_value) {
  return cell_value == value::wall ? palette::wall : jet(cell_value / 100.0);
}

int value_of(Mover mover) {
  return std::array{value::cop1, value::cop2, value::robber}[static_cast<int>(mover)];
}

// The cop who made the catch hides the robber.
std::vector<Mover> pieces_in_sight(const Rules& rules, const Position& position) {
  std::vector<Mover> movers = cops_of(rules);
  if (!caught_by(position)) movers.push_back(Mover::robber);
  return movers;
}

Text moment_of(const State& state) {
  if (caught_by(state.position)) return say("caught on turn {}", "captura en el turno {}", state.turns);
  if (state.mover != Mover::cop1) return say("turn {}, under way", "turno {}, en curso", state.turns + 1);
  return state.turns == 0 ? say("start", "inicio") : say("turn {}", "turno {}", state.turns);
}

std::vector<LegendEntry> legend_of(const Rules& rules, const State& state) {
  std::vector<LegendEntry> legend;
  const auto add_piece = [&](Mover mover) {
    const Piece piece = piece_of(state.position, mover);
    legend.push_back({piece.colour, piece.mark, label_of(mover)});
  };
  for (const Mover cop : cops_of(rules)) add_piece(cop);
  add_piece(Mover::robber);
  if (state.mover != Mover::robber) {
    legend.push_back({colour_of(value::reachable), verbatim("+"), say("Possible move", "Jugada posible")});
  }
  if (!rules.board.is_open()) legend.push_back({palette::wall, verbatim("#"), say("Wall", "Muro")});
  return legend;
}

// They are yellow too, so a click on one deserves a reason.
void mark_partners_cells(Grid& grid, const Rules& rules, const Position& position) {
  grid.at(spot_of(position.cops[1])).answer = too_early_for_cop2;
  for (const Direction move : legal_moves(rules, {position, Mover::cop2})) {
    grid.at(spot_of(moved(position.cops[1], move))).answer = too_early_for_cop2;
  }
}

// Tells the moves of the cop to move from his partner's, and lets a click make them.
void mark_moves(Grid& grid, const Rules& rules, const State& state) {
  constexpr std::array<const char*, 5> signs{"↑", "↓", "→", "←", ""};
  if (rules.cops == 2 && state.mover == Mover::cop1) mark_partners_cells(grid, rules, state.position);
  for (const Direction move : legal_moves(rules, state)) {
    const Cell target = moved(cell_of(state.position, state.mover), move);
    Tile& tile = grid.at(spot_of(target));
    tile.answer = name_of(move).key();
    if (target != state.position.robber) tile.note = signs[static_cast<int>(move)];
  }
}

}  // namespace

std::vector<std::vector<int>> matrix_of(const Rules& rules, const State& state) {
  const Position& position = state.position;
  std::vector<std::vector<int>> matrix(rules.board.rows(), std::vector<int>(rules.board.cols(), value::wall));
  const auto set = [&](Cell cell, int cell_value) { matrix[cell.row - 1][cell.col - 1] = cell_value; };
  for (const Cell cell : rules.board.floor()) set(cell, value::empty);
  for (const Mover cop : cops_of(rules)) {
    if (cop < state.mover || caught_by(position)) continue;
    for (const Direction move : legal_moves(rules, {position, cop})) {
      set(moved(cell_of(position, cop), move), value::reachable);
    }
  }
  for (const Mover mover : pieces_in_sight(rules, position)) set(cell_of(position, mover), value_of(mover));
  return matrix;
}

Piece piece_of(const Position& position, Mover mover) {
  return {spot_of(cell_of(position, mover)),
          mover == Mover::robber ? say("R", "L") : say("C{}", "P{}", number_of(mover)),
          colour_of(value_of(mover))};
}

Grid grid_of(const Rules& rules, const State& state) {
  Grid grid{.title = joined({game_title(), moment_of(state)}, ": "),
            .rows = rules.board.rows(),
            .cols = rules.board.cols(),
            .legend = legend_of(rules, state)};
  grid.tiles.reserve(grid.rows * grid.cols);
  for (const std::vector<int>& row : matrix_of(rules, state)) {
    for (const int cell_value : row) {
      const char glyph = cell_value == value::wall ? '#' : cell_value == value::reachable ? '+' : '.';
      grid.tiles.push_back({.fill = colour_of(cell_value), .glyph = glyph});
    }
  }
  for (const Mover mover : pieces_in_sight(rules, state.position))
    grid.pieces.push_back(piece_of(state.position, mover));
  const bool caught = caught_by(state.position).has_value();
  grid.focus = spot_of(cell_of(state.position, caught ? Mover::robber : state.mover));
  if (!caught && state.mover != Mover::robber) mark_moves(grid, rules, state);
  return grid;
}

Arrow arrow_of(const State& state, Direction direction, bool good) {
  const Cell from = cell_of(state.position, state.mover);
  return {spot_of(from), spot_of(moved(from, direction)), good};
}

}  // namespace recreo::cops
