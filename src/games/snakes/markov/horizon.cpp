#include "games/snakes/markov/horizon.hpp"

#include <algorithm>
#include <utility>

namespace recreo::snakes {
namespace {

using Chances = Horizon::Chances;

// Smaller chances count as none, before they become subnormal numbers, which are many times slower.
constexpr double tiniest = 1e-280;
constexpr int steps_between_flushes = 16;
// Above this, what was flushed cannot matter.
constexpr double least_trusted = 1e-120;

// The faces below six end a turn, and lead to what `before` gives. A six goes on with the same turn.
template <class Value>
void take_turn(const Chain& chain, const Sixes& sixes, int live, const std::vector<Value>& before,
               std::vector<Value>& now) {
  for (int square = 0; square < live; ++square) {
    const Chain::Successors& next = chain.next(square);
    now[square] =
        (before[next[0]] + before[next[1]] + before[next[2]] + before[next[3]] + before[next[4]]) * one_face;
  }
  std::fill(now.begin() + live, now.end(), Value{});
  sixes.follow(now);
}

}  // namespace

Horizon::Horizon(const Chain& chain, const std::vector<int>& starts, Counting counting)
    : chain_(chain),
      reachable_(chain.reachable_from(starts)),
      now_(chain.goal() + 1),
      before_(now_),
      live_(chain.goal()) {
  std::vector<double> finishing(now_.size());
  for (int square = 0; square < chain.goal(); ++square) {
    const Chain::Successors& next = chain.next(square);
    finishing[square] = one_face * static_cast<double>(std::count(next.begin(), next.end(), chain.goal()));
    if (square + die_faces < chain.goal()) after_six_.push_back(next.back());
  }
  if (counting == Counting::turns && chain.six_again()) {
    sixes_.emplace(chain).follow(finishing);
    throwing_.assign(chain.goal(), 1);
    throwing_.push_back(0);
    sixes_->follow(throwing_);
    throwing_before_ = throwing_;
  }
  for (int square = 0; square < chain.goal(); ++square) now_[square] = {1, finishing[square]};
}

void Horizon::add_step() {
  now_.swap(before_);
  sixes_ ? add_turn() : add_throw();
  effort_ += live_;
  if (++steps_ % steps_between_flushes == 0) flush();
}

void Horizon::add_turn() {
  throwing_.swap(throwing_before_);
  take_turn(chain_, *sixes_, live_, before_, now_);
  take_turn(chain_, *sixes_, live_, throwing_before_, throwing_);
}

void Horizon::add_throw() {
  const auto after = [&](int square, int die) { return before_[chain_.next(square)[die - 1]]; };

  // Neighbouring squares share five of their six landings, so the sums of pairs of landings slide along.
  const int sliding = std::min(live_, static_cast<int>(after_six_.size()));
  Chances fifth = after(0, 5);
  Chances first_pair = after(0, 1) + after(0, 2);
  Chances second_pair = after(0, 2) + after(0, 3);
  Chances third_pair = after(0, 3) + after(0, 4);
  Chances fourth_pair = after(0, 4) + fifth;
  for (int square = 0; square < sliding; ++square) {
    const Chances sixth = before_[after_six_[square]];
    const Chances fifth_pair = std::exchange(fifth, sixth) + sixth;
    now_[square] = (first_pair + third_pair + fifth_pair) * one_face;
    first_pair =
        std::exchange(second_pair, std::exchange(third_pair, std::exchange(fourth_pair, fifth_pair)));
  }
  for (int square = sliding; square < live_; ++square) {
    Chances sum;
    for (int die = 1; die <= die_faces; ++die) sum = sum + after(square, die);
    now_[square] = sum * one_face;
  }
}

void Horizon::flush() {
  for (int square = 0; square < live_; ++square) {
    if (now_[square].playing < tiniest) now_[square].playing = 0;
    if (now_[square].finishing < tiniest) now_[square].finishing = 0;
    if (sixes_ && now_[square].playing == 0) throwing_[square] = 0;
  }
  while (live_ > 0 && now_[live_ - 1].playing == 0) before_[--live_] = {};
}

Chances Horizon::highest() const {
  Chances most;
  for (const int square : reachable_) {
    most = {std::max(most.playing, now_[square].playing), std::max(most.finishing, now_[square].finishing)};
  }
  return most;
}

std::optional<double> Horizon::steady_rate(const std::vector<int>& squares, double tolerance) const {
  // Squares from which almost every game is over by now are left out of the comparison.
  double negligible = 1;
  for (const int square : squares) {
    if (now_[square].finishing < least_trusted) return std::nullopt;
    negligible = std::min(negligible, now_[square].playing * 1e-20);
  }
  const double rate = now_[squares[0]].finishing / now_[squares[0]].playing;
  const double throws = throwing(squares[0]) / now_[squares[0]].playing;
  const auto is_near = [&](double value, double expected) {
    return value >= expected * (1 - tolerance) && value <= expected * (1 + tolerance);
  };
  const bool steady = std::all_of(reachable_.begin(), reachable_.end(), [&](int square) {
    const auto [playing, finishing] = now_[square];
    return playing < negligible ||
           (is_near(finishing, rate * playing) && is_near(throwing(square), throws * playing));
  });
  if (!steady) return std::nullopt;
  return rate;
}

}  // namespace recreo::snakes
