#include "games/cops/chase.hpp"

#include <algorithm>
#include <unordered_map>

#include "games/cops/formula.hpp"

namespace recreo::cops {
namespace {

// A score that takes the table's place where there is none. It adds the cells that the robber reaches before
// any cop, which sends the cops round opposite sides of a wall, and the cops' distances to him.
class FreedomScore {
 public:
  explicit FreedomScore(const Board& board) : board_(board) {}

  Turns operator()(const Position& position) {
    const std::vector<int>& robber = steps_from(position.robber);
    const std::vector<int>& first = steps_from(position.cops[0]);
    const std::vector<int>& second = steps_from(position.cops_in_play().back());
    const int at = board_.index(position.robber);
    if (std::min(first[at], second[at]) == 1) return 1;
    int cells = 0;
    for (std::size_t i = 0; i < robber.size(); ++i)
      cells += robber[i] < std::min(first[i], second[i]) ? 1 : 0;
    return cells + board_.cols() * (first[at] + second[at]);
  }

 private:
  const std::vector<int>& steps_from(Cell cell) {
    std::vector<int>& steps = steps_[board_.index(cell)];
    if (steps.empty()) steps = board_.distances_from(cell);
    return steps;
  }

  const Board& board_;
  std::unordered_map<int, std::vector<int>> steps_;
};

}  // namespace

Direction cop_move(const Rules& rules, const Oracle& oracle, const State& state) {
  const Oracle& exact = oracle ? oracle : has_formula(rules) ? formula(rules) : Oracle{};
  const bool can_force = exact && catch_turn(rules, exact, state) != never;
  return perfect_move(rules, can_force ? exact : FreedomScore(rules.board), state);
}

}  // namespace recreo::cops
