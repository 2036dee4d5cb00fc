// Cops and Robber. In each turn cop 1 moves one cell, then cop 2 if there is one, then the robber. A cop who
// steps onto the robber catches him at once; no other two pieces ever share a cell. A piece stands still only
// when it has no move, or whenever it likes under the `wait` rule.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "games/cops/board.hpp"

namespace recreo::cops {

struct Rules {
  Board board;
  int cops = 2;
  bool wait = false;
};

// Without a second cop, cops[1] is Cell{}, which is off every board.
struct Position {
  std::array<Cell, 2> cops;
  Cell robber;

  [[nodiscard]] std::span<const Cell> cops_in_play() const {
    return {cops.data(), cops[1] == Cell{} ? 1U : 2U};
  }
  bool operator==(const Position&) const = default;
};

enum class Mover { cop1, cop2, robber };

struct State {
  Position position;
  Mover mover = Mover::cop1;
  int turns = 0;  // completed; a catch completes its turn
  bool operator==(const State&) const = default;
};

enum class Obstacle { edge, wall, cop, must_move };

// The number of a cop, from 1.
constexpr int number_of(Mover cop) { return static_cast<int>(cop) + 1; }

std::vector<Mover> cops_of(const Rules& rules);

// While everybody moves, a cop keeps the parity of his distance, and a catch needs an odd one.
inline bool is_catcher(Cell cop, Cell robber) { return manhattan(cop, robber) % 2 == 1; }

Cell cell_of(const Position& position, Mover mover);

// The number of the cop who stands on the robber.
std::optional<int> caught_by(const Position& position);

std::optional<Obstacle> obstacle(const Rules& rules, const State& state, Direction direction);

// False for a piece that is boxed in, and so stays where it is.
bool can_move(const Rules& rules, const State& state);

// In the order of Direction, and never empty.
std::vector<Direction> legal_moves(const Rules& rules, const State& state);

State play(const State& state, Direction direction);

// The cops are on different cells, each at least two steps from the robber.
bool is_legal_start(const Position& position);
bool has_legal_start(const Rules& rules);

// Numbers every way to put the pieces on the floor, on one another too. Seeds draw these numbers, and seeds
// are shared, so the order must never change.
class Placements {
 public:
  explicit Placements(const Rules& rules) : floor_(rules.board.floor()), cops_(rules.cops) {}

  [[nodiscard]] std::uint64_t size() const;
  Position operator[](std::uint64_t number) const;

 private:
  std::vector<Cell> floor_;
  int cops_;
};

}  // namespace recreo::cops
