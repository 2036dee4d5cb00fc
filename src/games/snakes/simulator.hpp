// The simulator has three methods. A small board goes to small_simulator.hpp. On others, as players never
// affect each other, a game is one lone run to the goal for each seat: the run with the fewest throws wins,
// and the earlier seat wins a tie. Where a six throws again, the players take turns, one throw at a time.
#pragma once

#include <cstddef>

#include "games/sampling/run.hpp"
#include "games/snakes/markov/chain.hpp"

namespace recreo::snakes {

// On a board that is not small, games are dealt in turn to this many lanes, whose look-ups overlap in the
// processor. Each time the dice are drawn, every lane takes a stretch of them.
constexpr std::size_t lane_count = 8;
constexpr std::size_t stretch = 448;

// Its counts are of the games that took 0, 1, 2, … throws in all, and then of each seat's wins. It throws
// Error if a game is past the limit. `mean_alone` is a lone player's mean, which sets the size of a block and
// the method.
sampling::Simulator simulator(const Rules& rules, int players, double mean_alone);

// Lengthens the counts to take a game of `total` throws, or throws that Error.
void make_room(sampling::Counts& counts, int total);

}  // namespace recreo::snakes
