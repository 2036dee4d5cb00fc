#include "games/cops/robbers/lookahead.hpp"

#include "games/cops/formula.hpp"
#include "games/cops/robbers/pincer.hpp"
#include "games/cops/robbers/territory.hpp"

namespace recreo::cops {
namespace {

// The best estimate of the turns to the catch that these rules allow without a table.
Oracle estimator_for(const Rules& rules) {
  if (has_formula(rules)) return formula(rules);
  if (rules.board.is_open()) {
    return [&rules](const Position& position) { return pincer_estimate(rules.board, position); };
  }
  // A second turn of search costs ten times as much, and he plays hardly better for it.
  return [&rules, score = territory_score(rules)](const Position& position) {
    return after_one_turn(rules, score, position);
  };
}

}  // namespace

Direction lookahead_move(const Rules& rules, const Position& position) {
  return perfect_move(rules, estimator_for(rules), {position, Mover::robber});
}

}  // namespace recreo::cops
