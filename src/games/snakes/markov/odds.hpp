// The chances during a game of two players.
#pragma once

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "games/snakes/markov/chain.hpp"

namespace recreo::snakes {

// The square of the player about to throw, and then the other's. Neither has won.
using Standing = std::pair<int, int>;

// The chance that the player about to throw wins. Nothing where working it out would hold up the game.
using Odds = std::map<Standing, std::optional<double>>;

// A thousand standings cost little more than one.
Odds odds_of(const Chain& chain, const std::vector<Standing>& standings);

}  // namespace recreo::snakes
