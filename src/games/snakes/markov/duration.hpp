// The distribution of the steps that a lone player needs, and of a game between several.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/work.hpp"
#include "games/sampling/statistics.hpp"
#include "games/snakes/markov/horizon.hpp"

namespace recreo::snakes {

// It is worked out step by step until the rest is provably a geometric series, or provably nothing. On a
// board too slow for either, only its head is known, and whatever needs more is left empty.
class Duration {
 public:
  // Throws Interrupted if `work` asks to stop.
  Duration(const Chain& chain, const Work& work, Counting counting = Counting::throws);

  [[nodiscard]] int head() const { return static_cast<int>(playing_.size()) - 1; }
  // The chance that each step after the head finishes a game that is still going.
  [[nodiscard]] std::optional<double> tail_rate() const { return tail_rate_; }

  // Past the head of a distribution that has no known tail, these two take it that nobody finishes.
  [[nodiscard]] double finishes_on(std::int64_t steps) const;
  [[nodiscard]] double outlasts(std::int64_t steps) const;
  // The mean number of throws in the step after so many, up to the head.
  [[nodiscard]] double throwing(int steps) const { return throwing_[steps]; }

  // The fewest steps within which that share of the games is over.
  [[nodiscard]] std::optional<double> quantile(double share) const;
  [[nodiscard]] std::optional<double> median() const { return quantile(0.5); }
  // The first of them, if several are equally likely.
  [[nodiscard]] std::optional<int> mode() const;

  // The steps of all the players together, where each takes one in turn. It refers to this object.
  [[nodiscard]] sampling::Distribution total_steps(int players) const;

 private:
  std::vector<double> playing_;    // after 0, 1, … steps
  std::vector<double> finishing_;  // on the step after those
  std::vector<double> throwing_;
  std::optional<double> tail_rate_;
  double highest_later_ = 0;  // no step after the head is likelier to finish than this
};

struct Contest {
  std::vector<double> chance_by_seat;
  double mean_throws = 0;
};

// From a lone player's turns. Nothing unless their whole distribution is known.
std::optional<Contest> contest(const Duration& turns, int players);

}  // namespace recreo::snakes
