#include "games/cops/rules.hpp"

#include <algorithm>

#include "text/lists.hpp"

namespace recreo::cops {

std::vector<Mover> cops_of(const Rules& rules) {
  return rules.cops == 2 ? std::vector{Mover::cop1, Mover::cop2} : std::vector{Mover::cop1};
}

Cell cell_of(const Position& position, Mover mover) {
  return mover == Mover::robber ? position.robber : position.cops[number_of(mover) - 1];
}

std::optional<int> caught_by(const Position& position) {
  if (position.cops[0] == position.robber) return 1;
  if (position.cops[1] == position.robber) return 2;
  return std::nullopt;
}

std::optional<Obstacle> obstacle(const Rules& rules, const State& state, Direction direction) {
  if (direction == Direction::wait) {
    if (rules.wait || !can_move(rules, state)) return std::nullopt;
    return Obstacle::must_move;
  }
  const Cell target = moved(cell_of(state.position, state.mover), direction);
  if (!rules.board.contains(target)) return Obstacle::edge;
  if (!rules.board.is_floor(target)) return Obstacle::wall;
  if (target == state.position.cops[0] || target == state.position.cops[1]) return Obstacle::cop;
  return std::nullopt;
}

bool can_move(const Rules& rules, const State& state) {
  return has_any(compass, [&](Direction way) { return !obstacle(rules, state, way); });
}

std::vector<Direction> legal_moves(const Rules& rules, const State& state) {
  std::vector<Direction> moves;
  moves.reserve(compass.size() + 1);
  for (const Direction direction : compass) {
    if (!obstacle(rules, state, direction)) moves.push_back(direction);
  }
  if (rules.wait || moves.empty()) moves.push_back(Direction::wait);
  return moves;
}

State play(const State& state, Direction direction) {
  State next = state;
  Position& position = next.position;
  Cell& piece = state.mover == Mover::robber ? position.robber : position.cops[number_of(state.mover) - 1];
  piece = moved(piece, direction);
  if (state.mover == Mover::robber || caught_by(position)) {
    next.mover = Mover::cop1;
    ++next.turns;
  } else {
    next.mover =
        state.mover == Mover::cop1 && position.cops_in_play().size() == 2 ? Mover::cop2 : Mover::robber;
  }
  return next;
}

bool is_legal_start(const Position& position) {
  // Walls never matter here: two floor cells are one step apart exactly when they touch.
  const auto is_near = [&](Cell cop) { return manhattan(cop, position.robber) < 2; };
  return position.cops[0] != position.cops[1] && !has_any(position.cops_in_play(), is_near);
}

bool has_legal_start(const Rules& rules) {
  const std::vector<Cell> floor = rules.board.floor();
  return has_any(floor, [&](Cell robber) {
    return std::count_if(floor.begin(), floor.end(), [&](Cell cop) { return manhattan(cop, robber) >= 2; }) >=
           rules.cops;
  });
}

std::uint64_t Placements::size() const {
  const std::uint64_t cells = floor_.size();
  return cells * cells * (cops_ == 2 ? cells : 1);
}

Position Placements::operator[](std::uint64_t number) const {
  const std::uint64_t cells = floor_.size();
  return {{floor_[number / cells % cells], cops_ == 2 ? floor_[number / cells / cells] : Cell{}},
          floor_[number % cells]};
}

}  // namespace recreo::cops
