#include "games/snakes/markov/odds.hpp"

#include <cstdint>

#include "games/snakes/markov/horizon.hpp"

namespace recreo::snakes {
namespace {

constexpr std::int64_t effort_for_odds = 40'000'000;
constexpr int rounds_between_checks = 32;
constexpr double tolerance = 1e-11;

struct OpenRace {
  Standing standing;
  double wins = 0;  // in the rounds so far
};

std::vector<int> squares_of(const std::vector<OpenRace>& races) {
  std::vector<int> squares;
  for (const OpenRace& race : races)
    squares.insert(squares.end(), {race.standing.first, race.standing.second});
  return squares;
}

}  // namespace

Odds odds_of(const Chain& chain, const std::vector<Standing>& standings) {
  Odds odds;
  std::vector<OpenRace> races;
  for (const Standing& standing : standings) {
    if (odds.emplace(standing, std::nullopt).second) races.push_back({standing});
  }
  Horizon horizon(chain, squares_of(races), Counting::turns);
  const auto undecided = [&](const OpenRace& race) {
    return horizon.from(race.standing.first).playing * horizon.from(race.standing.second).playing;
  };
  for (std::int64_t effort = 0; horizon.effort() + effort < effort_for_odds; horizon.add_step()) {
    if (horizon.steps() % rounds_between_checks == 0) {
      std::erase_if(races, [&](const OpenRace& race) {
        if (undecided(race) < tolerance) odds[race.standing] = race.wins;
        return undecided(race) < tolerance;
      });
      if (races.empty()) break;
      if (const auto rate = horizon.steady_rate(squares_of(races), tolerance)) {
        for (const OpenRace& race : races) odds[race.standing] = race.wins + undecided(race) / (2 - *rate);
        break;
      }
    }
    for (auto& [standing, wins] : races)
      wins += horizon.from(standing.first).finishing * horizon.from(standing.second).playing;
    effort += std::ssize(races);
  }
  return odds;
}

}  // namespace recreo::snakes
