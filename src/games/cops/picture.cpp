#include "games/cops/picture.hpp"

#include <algorithm>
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

constexpr std::array<const char*, 5> move_signs{"↑", "↓", "→", "←", ""};

constexpr std::array street_paving{rgb(0xDDE2E6), rgb(0xBAC4CE)};
constexpr std::array street_clothes{rgb(0x1E3F8F), rgb(0x1585C9), rgb(0xC62F35)};
constexpr Colour street_wall = rgb(0xA9573F);
constexpr Colour street_offer = rgb(0xFFD95A);

Tile tile_of(int cell_value, Spot spot, Grid::Look look) {
  const bool street = look == Grid::Look::street;
  if (cell_value == value::wall) return {.fill = street ? street_wall : palette::wall, .glyph = '#'};
  const int shade = (spot.row + spot.col) % 2;
  if (street) return {.fill = street_paving[shade], .glyph = shade == 0 ? '.' : ':'};
  if (cell_value == value::reachable) return {.fill = colour_of(cell_value), .note = "+", .glyph = '+'};
  return {.fill = colour_of(cell_value)};
}

Character character_of(const Rules& rules, const State& state, Mover mover) {
  using Mood = Character::Mood;
  const Position& position = state.position;
  const bool is_robber = mover == Mover::robber;
  const auto cops = position.cops_in_play();
  const Cell nearest = *std::min_element(cops.begin(), cops.end(), [&](Cell a, Cell b) {
    return manhattan(a, position.robber) < manhattan(b, position.robber);
  });
  const Cell own = cell_of(position, mover);
  const Cell other = is_robber ? nearest : position.robber;
  const bool is_near = manhattan(own, other) <= 2 && rules.board.distance(own, other) <= 2;
  const bool caught = caught_by(position).has_value();
  return {is_robber ? Character::Role::robber : Character::Role::cop,
          caught    ? (is_robber ? Mood::caught : Mood::glad)
          : is_near ? (is_robber ? Mood::worried : Mood::eager)
                    : Mood::calm,
          {other.row - own.row, other.col - own.col}};
}

// Where two share a cell, the later one is in front.
void add_pieces(Grid& grid, const Rules& rules, const State& state) {
  const bool street = grid.look == Grid::Look::street;
  const bool caught = caught_by(state.position).has_value();
  for (const Mover mover : cops_of(rules) + std::vector{Mover::robber}) {
    Piece piece = piece_of(state.position, mover);
    if (street) {
      piece.colour = street_clothes[static_cast<int>(mover)];
      piece.character = character_of(rules, state, mover);
      piece.character.to_move = !caught && mover == state.mover;
    }
    grid.legend.push_back({piece.colour, piece.mark, label_of(mover)});
    if (!caught || mover != Mover::robber) {
      grid.pieces.push_back(piece);
    } else if (street) {
      grid.pieces.insert(grid.pieces.begin(), piece);
    }
  }
}

// Cop 2's moves are yellow while cop 1 is to move, so a click on one is answered with an explanation.
void mark_partners_cells(Grid& grid, const Rules& rules, const Position& position) {
  grid.at(spot_of(position.cops[1])).answer = too_early_for_cop2;
  if (grid.look == Grid::Look::street) return;
  for (const Direction move : legal_moves(rules, {position, Mover::cop2})) {
    grid.at(spot_of(moved(position.cops[1], move))).answer = too_early_for_cop2;
  }
}

// Gives each move of the piece to move an arrow, and lets a click make it.
void offer_moves(Grid& grid, const Rules& rules, const State& state) {
  if (rules.cops == 2 && state.mover == Mover::cop1) mark_partners_cells(grid, rules, state.position);
  const Colour yellow = grid.look == Grid::Look::street ? street_offer : colour_of(value::reachable);
  const std::vector<Direction> moves = legal_moves(rules, state);
  for (const Direction move : moves) {
    const Cell target = moved(cell_of(state.position, state.mover), move);
    Tile& tile = grid.at(spot_of(target));
    tile.answer = name_of(move).key();
    tile.note = move_signs[static_cast<int>(move)];
    if (grid.look == Grid::Look::plain && move != Direction::wait && target != state.position.robber)
      tile.fill = yellow;
  }
  if (moves.front() == Direction::wait) return;
  grid.legend.push_back({yellow, verbatim(move_signs[static_cast<int>(moves.front())]),
                         say("Possible move", "Jugada posible")});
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
  set(position.robber, value::robber);  // a cop who has caught him hides him
  for (const Mover cop : cops_of(rules)) set(cell_of(position, cop), value_of(cop));
  return matrix;
}

Piece piece_of(const Position& position, Mover mover) {
  return {spot_of(cell_of(position, mover)),
          mover == Mover::robber ? say("R", "L") : say("C{}", "P{}", number_of(mover)),
          colour_of(value_of(mover))};
}

Text moment_of(const State& state) {
  if (caught_by(state.position)) return say("caught on turn {}", "captura en el turno {}", state.turns);
  if (state.mover == Mover::cop2) return say("turn {}, under way", "turno {}, en curso", state.turns + 1);
  if (state.mover == Mover::robber)
    return say("turn {}, the robber's move", "turno {}, mueve el ladrón", state.turns + 1);
  return state.turns == 0 ? say("start", "inicio") : say("turn {}", "turno {}", state.turns);
}

Grid grid_of(const Rules& rules, const State& state, Grid::Look look, Sides sides) {
  const bool caught = caught_by(state.position).has_value();
  Grid grid{.title = joined({game_title(), moment_of(state)}, ": "),
            .rows = rules.board.rows(),
            .cols = rules.board.cols(),
            .focus = spot_of(cell_of(state.position, caught ? Mover::robber : state.mover)),
            .look = look,
            .shout = caught ? say("CAUGHT!", "¡ATRAPADO!") : Text{}};
  const std::vector<std::vector<int>> matrix = matrix_of(rules, state);
  grid.tiles.reserve(grid.rows * grid.cols);
  for (int row = 0; row < grid.rows; ++row) {
    for (int col = 0; col < grid.cols; ++col)
      grid.tiles.push_back(tile_of(matrix[row][col], {row, col}, look));
  }
  add_pieces(grid, rules, state);
  const bool asks = !caught && person_plays(sides, state.mover);
  if (asks) offer_moves(grid, rules, state);
  if (has_any(grid.tiles, [](const Tile& tile) { return tile.note == "+"; })) {
    grid.legend.push_back({colour_of(value::reachable), verbatim("+"),
                           asks ? say("Move for cop 2", "Jugada del policía 2")
                                : say("Move for a cop", "Jugada de un policía")});
  }
  if (!rules.board.is_open())
    grid.legend.push_back({tile_of(value::wall, {}, look).fill, verbatim("#"), say("Wall", "Muro")});
  return grid;
}

Arrow arrow_of(const State& state, Direction direction, bool good) {
  const Cell from = cell_of(state.position, state.mover);
  return {spot_of(from), spot_of(moved(from, direction)), good};
}

}  // namespace recreo::cops
