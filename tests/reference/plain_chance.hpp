// The two games of chance, played and solved through their rules.hpp alone.
#pragma once

#include <cstdint>
#include <random>
#include <vector>

#include "games/penalties/rules.hpp"
#include "games/penalties/settings.hpp"
#include "games/snakes/rules.hpp"

namespace recreo::reference {

// How many of the games took 0, 1, 2, … throws in all. The players take turns, one throw at a time.
std::vector<std::int64_t> race_plainly(const snakes::Rules& rules, int players, int games,
                                       std::mt19937_64& random);

penalties::Score kick_plainly(const penalties::Series& series, std::mt19937_64& random);

struct LoneGame {
  std::vector<double> finishing;  // on throw 0, 1, 2, …
  std::vector<double> visits;     // the throws made from each square
};

// Moves the chances of every square on, throw by throw, until less than 1e-18 is left.
LoneGame follow_plainly(const snakes::Rules& rules, int start);

struct SharedGame {
  std::vector<double> chance_by_seat;
  std::vector<double> ending;  // on throw 0, 1, 2, … of all the players together
};

// The same for a whole race from those squares, with a chance for each way that all the players can stand.
SharedGame follow_race_plainly(const snakes::Rules& rules, const std::vector<int>& squares);

}  // namespace recreo::reference
