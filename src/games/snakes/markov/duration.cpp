#include "games/snakes/markov/duration.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"

namespace recreo::snakes {
namespace {

constexpr std::int64_t effort_for_duration = 1'500'000'000;
constexpr std::int64_t effort_between_progress = 20'000'000;
// Rounding adds at most a few parts in 10^16 with each step.
constexpr int longest_head = 1'000'000;
constexpr int steps_between_checks = 64;
constexpr double rate_tolerance = 1e-11;
// Chances that are this close, relatively, are a tie that rounding has split.
constexpr double tie = 1e-13;

std::optional<double> tail_rate_at(const Horizon& horizon, int start) {
  // Once half the games from any square are over, the rest of the mean is under 2 × steps() × playing.
  if (horizon.from(start).playing < 1e-25 && horizon.highest().playing < 0.5) return 1;
  return horizon.steady_rate({start}, rate_tolerance);
}

double power(double base, int exponent) {
  double result = 1;
  for (int i = 0; i < exponent; ++i) result *= base;
  return result;
}

// The chance that nobody else has won when `seat` (from 0) is due to throw, after `rounds` whole rounds.
double others_playing(const Duration& duration, int players, std::int64_t rounds, int seat) {
  return power(duration.outlasts(rounds + 1), seat) * power(duration.outlasts(rounds), players - 1 - seat);
}

}  // namespace

Duration::Duration(const Chain& chain, const Work& work, Counting counting) {
  Horizon horizon(chain, {chain.start()}, counting);
  for (std::int64_t next_report = effort_between_progress;; horizon.add_step()) {
    playing_.push_back(horizon.from(chain.start()).playing);
    finishing_.push_back(horizon.from(chain.start()).finishing);
    throwing_.push_back(horizon.throwing(chain.start()));
    if (horizon.steps() % steps_between_checks != 0) continue;
    tail_rate_ = tail_rate_at(horizon, chain.start());
    if (tail_rate_ || horizon.effort() >= effort_for_duration || horizon.steps() >= longest_head) break;
    if (horizon.effort() < next_report) continue;
    next_report += effort_between_progress;
    if (!work.progress(static_cast<double>(horizon.effort()) / effort_for_duration)) throw Interrupted();
  }
  highest_later_ = tail_rate_ ? finishing_.back() : std::min(horizon.highest().finishing, playing_.back());
}

double Duration::outlasts(std::int64_t steps) const {
  if (steps < 0) return 1;
  if (steps <= head()) return playing_[steps];
  return playing_.back() *
         std::exp(static_cast<double>(steps - head()) * std::log1p(-tail_rate_.value_or(0)));
}

double Duration::finishes_on(std::int64_t steps) const {
  if (steps < 1) return 0;
  return steps <= head() ? finishing_[steps - 1] : outlasts(steps - 1) * tail_rate_.value_or(0);
}

std::optional<double> Duration::quantile(double share) const {
  const double rest = (1 - share) * (1 + tie);
  const auto found =
      std::find_if(playing_.begin(), playing_.end(), [&](double left) { return left <= rest; });
  if (found != playing_.end()) return static_cast<double>(found - playing_.begin());
  if (!tail_rate_) return std::nullopt;
  return head() + std::max(1.0, std::ceil(std::log(rest / playing_.back()) / std::log1p(-*tail_rate_)));
}

std::optional<int> Duration::mode() const {
  const double peak = *std::max_element(finishing_.begin(), finishing_.end());
  // Where games end very slowly, the distribution can level off so gently that rounding hides its peak.
  const bool falls_clearly = tail_rate_.value_or(0) > 1e-10 || highest_later_ < peak * (1 - 1e-9);
  if (!falls_clearly) return std::nullopt;
  const auto first = std::find_if(finishing_.begin(), finishing_.end(),
                                  [&](double chance) { return chance >= peak * (1 - tie); });
  return static_cast<int>(first - finishing_.begin()) + 1;
}

sampling::Distribution Duration::total_steps(int players) const {
  const TurnOrder order{players};
  sampling::Distribution distribution{
      [this, order](std::int64_t total) {
        if (total < 1) return 0.0;
        const int seat = order.seat_of(total);
        const std::int64_t rounds = order.throws_by(seat, total - 1);
        return finishes_on(rounds + 1) * others_playing(*this, order.players, rounds, seat);
      },
      [this, order](std::int64_t total) {
        if (total < 0) return 1.0;
        const int seat = order.seat_of(total + 1);
        const std::int64_t rounds = order.throws_by(seat, total);
        return outlasts(rounds) * others_playing(*this, order.players, rounds, seat);
      }};
  if (!tail_rate_) distribution.last_known = std::int64_t{head()} * players;
  return distribution;
}

std::optional<Contest> contest(const Duration& turns, int players) {
  if (!turns.tail_rate()) return std::nullopt;
  // From the head on, each round is the one before times (1 - rate)^players.
  const double tail_rounds = -1 / std::expm1(players * std::log1p(-*turns.tail_rate()));
  Contest result{std::vector<double>(players)};
  for (int round = 0; round <= turns.head(); ++round) {
    for (int seat = 0; seat < players; ++seat) {
      const double weight =
          (round < turns.head() ? 1 : tail_rounds) * others_playing(turns, players, round, seat);
      result.chance_by_seat[seat] += weight * turns.finishes_on(round + 1);
      result.mean_throws += weight * turns.throwing(round);
    }
  }
  if (players == 1) result.chance_by_seat = {1};
  return result;
}

}  // namespace recreo::snakes
