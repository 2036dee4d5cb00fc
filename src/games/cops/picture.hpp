// The board as the exercise shows it, a matrix of values in `jet` colours, or as a street.
#pragma once

#include <string_view>
#include <vector>

#include "games/cops/sides.hpp"
#include "scene/picture.hpp"

namespace recreo::cops {

namespace value {

constexpr int cop1 = 0;
constexpr int cop2 = 25;
constexpr int empty = 53;
constexpr int reachable = 60;
constexpr int wall = 80;
constexpr int robber = 100;

}  // namespace value

// What a click on cop 2, or on one of his yellow cells, answers while cop 1 is to move.
inline constexpr std::string_view too_early_for_cop2 = "cop 2";

constexpr Spot spot_of(Cell cell) { return {cell.row - 1, cell.col - 1}; }

std::vector<std::vector<int>> matrix_of(const Rules& rules, const State& state);

Piece piece_of(const Position& position, Mover mover);

// "turn 3", for a title.
Text moment_of(const State& state);

// The piece to move is offered its moves if a person plays it.
Grid grid_of(const Rules& rules, const State& state, Grid::Look look = Grid::Look::plain,
             Sides sides = Sides::cops);

Arrow arrow_of(const State& state, Direction direction, bool good);

}  // namespace recreo::cops
