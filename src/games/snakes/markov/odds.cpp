#include "games/snakes/markov/odds.hpp"

#include <cstdint>

#include "games/snakes/markov/horizon.hpp"

namespace recreo::snakes {
namespace {

constexpr std::int64_t effort_for_odds = 30'000'000;
constexpr int most_rounds = 200'000;
constexpr int rounds_between_checks = 32;
constexpr double tolerance = 1e-11;

}  // namespace

std::optional<double> Odds::mover_wins(int mover_square, int other_square) const {
  if (other_square >= chain_.goal()) return 0;
  if (mover_square >= chain_.goal()) return 1;
  Horizon horizon(chain_, {mover_square, other_square});
  double wins = 0;
  for (; horizon.effort() < effort_for_odds && horizon.throws() < most_rounds; horizon.add_throw()) {
    const double other_playing = horizon.from(other_square).playing;
    const double undecided = horizon.from(mover_square).playing * other_playing;
    if (undecided < tolerance) return wins;
    if (horizon.throws() % rounds_between_checks == 0) {
      if (const auto rate = horizon.steady_rate(tolerance)) return wins + undecided / (2 - *rate);
    }
    wins += horizon.from(mover_square).finishing * other_playing;
  }
  return std::nullopt;
}

}  // namespace recreo::snakes
