#include "games/snakes/rules.hpp"

#include <algorithm>
#include <utility>

namespace recreo::snakes {

Rules::Rules(Board board) : board_(std::move(board)), one_jump_(board_.squares + 1) {
  for (const int square : board_.prizes) {
    if (board_.finish != Finish::exact || excess(square, board_.step) <= 0)
      one_jump_[square] = advance(square, board_.step);
  }
  for (const int square : board_.setbacks) one_jump_[square] = std::max(0, square - board_.step_back());
  for (const Jump& jump : board_.jumps) one_jump_[jump.from] = jump.to;
  for (int square = 0; square <= board_.squares; ++square)
    after_jump_.push_back(one_jump(square).value_or(square));
  if (board_.chain) chain_jumps();
}

// Each square is followed once, however long the chains are.
void Rules::chain_jumps() {
  constexpr int nobody = -1;
  std::vector<int> reached_from(board_.squares, nobody);
  for (int first = 0; first < board_.squares; ++first) {
    std::vector<int> passed;
    int square = first;
    for (; one_jump(square) && reached_from[square] == nobody; square = *one_jump(square)) {
      reached_from[square] = first;
      passed.push_back(square);
    }
    if (one_jump(square) && reached_from[square] == first) {
      loop_ = square;
      return;
    }
    for (const int each : passed) after_jump_[each] = one_jump(square) ? after_jump_[square] : square;
  }
}

std::vector<Jump> Rules::jumps_from(int square) const {
  std::vector<Jump> taken;
  while (const std::optional<int> to = one_jump(square)) {
    taken.push_back({square, *to});
    square = *to;
    if (!board_.chain || square == taken.front().from) break;
  }
  return taken;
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
  if (!is_over(race) && !throws_again(die)) race.mover = order.after(race.mover);
  return race;
}

}  // namespace recreo::snakes
