#include "games/snakes/markov/total_throws.hpp"

#include <algorithm>
#include <deque>
#include <numeric>
#include <utility>

namespace recreo::snakes {
namespace {

constexpr std::int64_t effort_for_totals = 300'000'000;
// A whole run of the simulator has 10^12 games at most, so it could not show chances as small as these.
constexpr double too_small = 1e-22;
constexpr double nothing_left = 1e-16;

// The chances of `first`, `first` + 1, … sixes that have earned a throw.
struct SixCounts {
  int first = 0;
  std::vector<double> chances;
};

double sum_of(const std::vector<double>& chances) {
  return std::accumulate(chances.begin(), chances.end(), 0.0);
}

// Of two players together.
SixCounts combined(const SixCounts& one, const SixCounts& other, std::int64_t& effort) {
  SixCounts both{one.first + other.first, std::vector<double>(one.chances.size() + other.chances.size() - 1)};
  for (std::size_t i = 0; i < one.chances.size(); ++i) {
    for (std::size_t j = 0; j < other.chances.size(); ++j)
      both.chances[i + j] += one.chances[i] * other.chances[j];
  }
  effort += std::ssize(one.chances) * std::ssize(other.chances);
  return both;
}

// A lone player between turns: the chance of each square, for each number of sixes so far.
class SquareChances {
 public:
  explicit SquareChances(const Chain& chain)
      : chain_(chain), rows_(1, std::vector<double>(chain.goal() + 1)) {
    rows_[0][chain.start()] = 1;
  }

  [[nodiscard]] SixCounts playing() const { return {first_, mapped(rows_, sum_of)}; }

  // Gives the chances that this turn finishes.
  SixCounts take_turn(std::int64_t& effort) {
    const int goal = chain_.goal();
    SixCounts finishing{first_, {}};
    std::vector<double> after_six(goal + 1);
    for (std::size_t row = 0; row < rows_.size() || sum_of(after_six) > too_small; ++row) {
      if (row == rows_.size()) rows_.emplace_back(goal + 1);
      const std::vector<double> resting = std::exchange(rows_[row], std::vector<double>(goal + 1));
      const std::vector<double> going_on = std::exchange(after_six, std::vector<double>(goal + 1));
      std::vector<double>& after_other = rows_[row];
      for (int square = 0; square < goal; ++square) {
        const double chance = (resting[square] + going_on[square]) * one_face;
        if (chance < too_small * too_small) continue;
        const Chain::Successors& next = chain_.next(square);
        for (int face = 0; face + 1 < die_faces; ++face) after_other[next[face]] += chance;
        after_six[next.back()] += chance;
      }
      finishing.chances.push_back(std::exchange(after_other[goal], 0) + std::exchange(after_six[goal], 0));
      effort += die_faces * goal;
    }
    while (rows_.size() > 1 && sum_of(rows_.back()) < too_small) rows_.pop_back();
    for (; rows_.size() > 1 && sum_of(rows_.front()) < too_small; ++first_) rows_.pop_front();
    return finishing;
  }

 private:
  const Chain& chain_;
  int first_ = 0;  // the sixes of the first row
  std::deque<std::vector<double>> rows_;
};

// A game's throws are its turns and the sixes that earned a throw. The players' sixes are independent.
sampling::Distribution totals_with_sixes(const Chain& chain, int players) {
  SquareChances player(chain);
  std::vector<double> chances;
  std::int64_t effort = 0;
  std::size_t turns = 0;
  double left = 1;
  while (left > nothing_left && effort < effort_for_totals) {
    const SixCounts yet_to_throw = player.playing();
    SixCounts up_to_winner = player.take_turn(effort);
    const SixCounts has_thrown = player.playing();
    std::vector<SixCounts> later{{0, {1}}};
    while (std::ssize(later) < players) later.push_back(combined(later.back(), yet_to_throw, effort));
    left = 1;
    for (int seat = 0; seat < players; ++seat) {
      if (seat > 0) up_to_winner = combined(up_to_winner, has_thrown, effort);
      const SixCounts all = combined(up_to_winner, later[players - 1 - seat], effort);
      const std::size_t fewest = ++turns + all.first;
      chances.resize(std::max(chances.size(), fewest + all.chances.size()));
      for (std::size_t i = 0; i < all.chances.size(); ++i) chances[fewest + i] += all.chances[i];
      left *= sum_of(has_thrown.chances);
    }
  }
  if (left <= nothing_left) return sampling::distribution_of(chances);
  // The games that are left take more throws than the turns so far.
  chances.push_back(left);
  sampling::Distribution head = sampling::distribution_of(chances);
  head.last_known = static_cast<std::int64_t>(turns);
  return head;
}

}  // namespace

sampling::Distribution total_throws(const Chain& chain, const Duration& throws, int players) {
  return chain.six_again() && players > 1 ? totals_with_sixes(chain, players) : throws.total_steps(players);
}

}  // namespace recreo::snakes
