#pragma once

#include "games/snakes/markov/duration.hpp"

namespace recreo::snakes {

// The distribution of the throws of all the players together. `throws` is a lone player's, and the result may
// refer to it. Where a six throws again and the board is large or slow, only the shortest games are known.
sampling::Distribution total_throws(const Chain& chain, const Duration& throws, int players);

}  // namespace recreo::snakes
