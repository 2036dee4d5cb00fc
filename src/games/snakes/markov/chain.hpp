// One player's game as a Markov chain: the rules as a table.
#pragma once

#include <array>
#include <vector>

#include "games/snakes/rules.hpp"

namespace recreo::snakes {

constexpr double one_face = 1.0 / die_faces;

// Its states are the squares on which a player has not won yet, from 0, and then one goal for all the others.
class Chain {
 public:
  using Successors = std::array<int, die_faces>;

  explicit Chain(const Rules& rules);

  [[nodiscard]] int start() const { return start_; }
  [[nodiscard]] int goal() const { return static_cast<int>(next_.size()); }
  // It changes nothing for a lone player, who throws again in any case.
  [[nodiscard]] bool six_again() const { return six_again_; }
  // Where each face of the die, from the lowest, leads from a square before the goal.
  [[nodiscard]] const Successors& next(int square) const { return next_[square]; }

  // In rising order, without the goal.
  [[nodiscard]] std::vector<int> reachable_from(const std::vector<int>& squares) const;
  [[nodiscard]] std::vector<bool> can_finish() const;
  [[nodiscard]] int fewest_throws() const;

 private:
  int start_;
  bool six_again_;
  std::vector<Successors> next_;
};

}  // namespace recreo::snakes
