// Players never affect each other, so a game is one lone run to the goal for each seat: the run with the
// fewest throws wins, and the earlier seat wins a tie. Where a six throws again, the players really take
// turns.
#pragma once

#include <cstddef>

#include "games/sampling/run.hpp"
#include "games/snakes/markov/chain.hpp"

namespace recreo::snakes {

// Games are dealt in turn to this many lanes, whose look-ups overlap in the processor. Each time the dice are
// drawn, every lane takes a stretch of them.
constexpr std::size_t lane_count = 8;
constexpr std::size_t stretch = 448;

// Its counts are of the games that took 0, 1, 2, … throws in all, and then of each seat's wins. It throws
// Error if a game is past the limit. `mean_alone` is a lone player's mean, and only sets the size of a block.
sampling::Simulator simulator(const Chain& chain, int players, double mean_alone);

}  // namespace recreo::snakes
