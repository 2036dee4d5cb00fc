#include "grade/exercises/snakes/theory.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "grade/running/step_limit.hpp"

namespace recreo::grade::snakes_exam {
namespace {

constexpr int longest_chain = 100;

int advanced(const PlayerRules& rules, int square, int steps) {
  const int excess = square + steps - rules.goal;
  if (excess <= 0) return std::max(0, square + steps);
  switch (rules.beyond) {
    case Beyond::stays: return square;
    case Beyond::bounces:
    case Beyond::bounces_without_jump: return std::max(0, rules.goal - excess);
    case Beyond::wraps: return excess;
    case Beyond::wins:
    case Beyond::runs_on: break;
  }
  return square + steps;
}

}  // namespace

int Die::face(double quantile) const {
  if (is_rounded) return low + static_cast<int>(std::lround(quantile * (high - low)));
  const int count = high - low + 1;
  const int place = (static_cast<int>(quantile * count) + turned) % count;
  return is_reversed ? high - place : low + place;
}

Course::Course(snakes::Board board)
    : board_(std::move(board)), kinds_(board_.squares + 1), jumps_(kinds_.size()) {
  for (const int square : board_.prizes) kinds_[square] = Square::prize;
  for (const int square : board_.setbacks) kinds_[square] = Square::setback;
  for (const snakes::Jump& jump : board_.jumps) {
    kinds_[jump.from] = Square::jump;
    jumps_[jump.from] = jump.to;
  }
}

Square Course::kind_of(int square) const {
  return square >= 0 && square <= board_.squares ? kinds_[square] : Square::plain;
}

std::vector<int> Course::squares_of(Square kind) const {
  count_steps(board_.squares);
  std::vector<int> squares;
  for (int square = 1; square <= board_.squares; ++square) {
    if (kinds_[square] == kind) squares.push_back(square);
  }
  return squares;
}

int Theory::leads_to(int player, int square) const {
  const PlayerRules& rules = players[player];
  count_steps(1 + rules.changed.size() / 8);
  for (auto change = rules.changed.rbegin(); change != rules.changed.rend(); ++change) {
    if (change->from == square) return change->to;
  }
  switch (course->kind_of(square)) {
    case Square::prize: return advanced(rules, square, rules.prize);
    case Square::setback: return advanced(rules, square, rules.setback);
    case Square::jump: return course->jump_from(square);
    case Square::plain: break;
  }
  return square;
}

snakes::Landing Theory::landing(int player, int square, int face) const {
  const PlayerRules& rules = players[player];
  const int landed = advanced(rules, square, face);
  const bool is_beyond = square + face > rules.goal;
  if (is_beyond && (rules.beyond == Beyond::stays || rules.beyond == Beyond::bounces_without_jump))
    return {landed, landed};
  int to = leads_to(player, landed);
  for (int links = 0; rules.chain && links < longest_chain && leads_to(player, to) != to; ++links)
    to = leads_to(player, to);
  return {landed, to};
}

bool Theory::has_won(int player, int square) const {
  const PlayerRules& rules = players[player];
  return rules.beyond == Beyond::runs_on ? square == rules.goal : square >= rules.goal;
}

Theory theory_of(const snakes::Board& board, int players) {
  using snakes::Finish;
  const PlayerRules rules{.start = board.start,
                          .goal = board.squares + (board.finish == Finish::pass ? 1 : 0),
                          .beyond = board.finish == Finish::exact    ? Beyond::stays
                                    : board.finish == Finish::bounce ? Beyond::bounces
                                                                     : Beyond::wins,
                          .prize = board.step,
                          .setback = -board.step_back(),
                          .chain = board.chain,
                          .six_again = board.six_again};
  return {std::make_shared<Course>(board), std::vector<PlayerRules>(players, rules)};
}

Race::Race(const Theory& theory, int first) : theory_(theory), first_(first), mover_(first) {
  for (int player = 0; player < theory.count(); ++player) squares_[player] = theory.players[player].start;
}

int Race::finishers() const {
  int count = 0;
  for (int player = 0; player < theory_.count(); ++player)
    count += theory_.has_won(player, square_of(player));
  return count;
}

Throw Race::draw(double quantile) {
  const Throw first = move(quantile);
  if (theory_.order != Order::one_die) return first;
  // The round may never come back to the one who began it, as a player who has finished can be left out.
  const auto seat_of = [&](int player) { return (player - first_ + theory_.count()) % theory_.count(); };
  for (int last = first.player; !is_over_ && seat_of(mover_) > seat_of(last);) last = move(quantile).player;
  return first;
}

Throw Race::move(double quantile) {
  count_steps(theory_.count());
  const PlayerRules& rules = theory_.players[mover_];
  int& square = squares_[token_of(mover_)];
  Throw made{mover_, rules.die.face(quantile), square};
  if (rules.timing == Timing::on_the_next_turn) square = theory_.leads_to(mover_, square);
  const snakes::Landing landing = theory_.landing(mover_, square, made.face);
  made.landed = landing.landed;
  made.to = square = rules.timing == Timing::on_landing ? landing.to : landing.landed;
  if (rules.timing == Timing::moves_the_other)
    squares_[token_of((mover_ + 1) % theory_.count())] += landing.to - landing.landed;
  ++plays_[mover_];
  const bool had_winner = winner_.has_value();
  for (int i = 0; i < theory_.count() && !winner_; ++i) {
    const int player = (mover_ + i) % theory_.count();
    if (theory_.has_won(player, square_of(player))) winner_ = player;
  }
  is_over_ = winner_ && stops(had_winner);
  if (!is_over_) pass_the_turn(made);
  return made;
}

bool Race::stops(bool had_winner) const {
  switch (theory_.stop) {
    case Stop::one_more: return had_winner;
    case Stop::with_the_round: return (mover_ + 1) % theory_.count() == first_;
    case Stop::after_one_player: return mover_ == theory_.chosen;
    case Stop::with_everybody:
    case Stop::with_the_last: return finishers() == theory_.count();
    case Stop::at_once: break;
  }
  return true;
}

void Race::pass_the_turn(const Throw& last) {
  const Order order = theory_.order;
  const Square kind = theory_.course->kind_of(last.landed);
  if (order == Order::first_only || (order == Order::prize_again && kind == Square::prize)) return;
  if (theory_.players[mover_].six_again && last.face == snakes::die_faces && !winner_) return;
  if (order == Order::two_in_a_row && plays_[mover_] % 2 == 1) return;
  if (order == Order::stuck && mover_ == theory_.chosen) return;
  waits_[mover_] = order == Order::setback_waits && kind == Square::setback;
  const auto is_skipped = [&] {
    return std::exchange(waits_[mover_], false) ||
           (theory_.stop == Stop::with_the_last && theory_.has_won(mover_, square_of(mover_)));
  };
  do {
    mover_ = (mover_ + 1) % theory_.count();
  } while (is_skipped());
}

int length_of(const Theory& theory, const Script& script) {
  Race race(theory, script.first);
  int length = 0;
  for (const double quantile : script.dice) {
    race.draw(quantile);
    ++length;
    if (race.is_over()) return length;
  }
  return length + 1;
}

std::vector<Throw> throws_of(const Theory& theory, const Script& script) {
  Race race(theory, script.first);
  std::vector<Throw> throws;
  while (throws.size() < script.dice.size() && !race.is_over())
    throws.push_back(race.draw(script.dice[throws.size()]));
  return throws;
}

}  // namespace recreo::grade::snakes_exam
