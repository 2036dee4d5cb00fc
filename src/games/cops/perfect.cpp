#include "games/cops/perfect.hpp"

#include <algorithm>

namespace recreo::cops {

Turns catch_turn(const Rules& rules, const Oracle& oracle, const State& state) {
  if (caught_by(state.position)) return state.turns;
  if (state.mover == Mover::cop1) {
    const Turns left = oracle(state.position);
    return left == never ? never : state.turns + left;
  }
  Turns best = state.mover == Mover::robber ? 0 : never;
  for (const Direction move : legal_moves(rules, state)) {
    const Turns turn = catch_turn(rules, oracle, play(state, move));
    best = state.mover == Mover::robber ? std::max(best, turn) : std::min(best, turn);
  }
  return best;
}

Turns after_one_turn(const Rules& rules, const Oracle& oracle, const Position& position) {
  Turns shortest = never;
  for (const Direction move : legal_moves(rules, {position})) {
    shortest = std::min(shortest, catch_turn(rules, oracle, play({position}, move)));
  }
  return shortest;
}

std::vector<Direction> best_moves(const Rules& rules, const Oracle& oracle, const State& state) {
  std::vector<Direction> moves;
  Turns best = state.mover == Mover::robber ? 0 : never;
  for (const Direction move : legal_moves(rules, state)) {
    const Turns turn = catch_turn(rules, oracle, play(state, move));
    if (state.mover == Mover::robber ? turn > best : turn < best) {
      best = turn;
      moves.clear();
    }
    if (turn == best) moves.push_back(move);
  }
  return moves;
}

Direction farthest_move(const Rules& rules, const Position& position, const std::vector<Direction>& moves) {
  const auto clearance = [&](Direction move) {
    int nearest = never;
    for (const Cell cop : position.cops_in_play()) {
      nearest = std::min(nearest, rules.board.distance(moved(position.robber, move), cop));
    }
    return nearest;
  };
  return *std::max_element(moves.begin(), moves.end(),
                           [&](Direction a, Direction b) { return clearance(a) < clearance(b); });
}

Direction perfect_move(const Rules& rules, const Oracle& oracle, const State& state) {
  const std::vector<Direction> moves = best_moves(rules, oracle, state);
  if (state.mover == Mover::robber) return farthest_move(rules, state.position, moves);
  const auto catches = [&](Direction move) { return caught_by(play(state, move).position).has_value(); };
  const auto at_once = std::find_if(moves.begin(), moves.end(), catches);
  return at_once == moves.end() ? moves.front() : *at_once;
}

}  // namespace recreo::cops
