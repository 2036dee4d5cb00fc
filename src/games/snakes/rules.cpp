#include "games/snakes/rules.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace recreo::snakes {

Rules::Rules(Board board) : board_(std::move(board)), after_jump_(board_.squares + 1) {
  std::iota(after_jump_.begin(), after_jump_.end(), 0);
  for (const int square : board_.prizes) after_jump_[square] = advance(square, board_.step);
  for (const int square : board_.setbacks) after_jump_[square] = std::max(0, square - board_.step);
  for (const Jump& jump : board_.jumps) after_jump_[jump.from] = jump.to;
}

int Rules::advance(int square, int steps) const {
  const int beyond = excess(square, steps);
  if (beyond > 0 && board_.finish == Finish::exact) return square;
  if (beyond > 0 && board_.finish == Finish::bounce) return std::max(0, board_.squares - beyond);
  return square + steps;
}

Landing Rules::throw_from(int square, int die) const {
  if (board_.finish == Finish::exact && excess(square, die) > 0) return {square, square, true};
  const int landed = advance(square, die);
  return {landed, landed > board_.squares ? landed : after_jump_[landed]};
}

Race Rules::play(Race race, TurnOrder order, int die) const {
  int& square = race.squares[race.mover];
  square = throw_from(square, die).to;
  ++race.plays[race.mover];
  ++race.turns;
  if (!is_over(race)) race.mover = order.after(race.mover);
  return race;
}

}  // namespace recreo::snakes
