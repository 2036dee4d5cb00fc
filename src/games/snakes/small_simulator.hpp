// Plays a small board with a byte for each player, so that one vector instruction moves in many games.
#pragma once

#include <cstddef>

#include "games/sampling/run.hpp"
#include "games/snakes/small_board.hpp"

namespace recreo::snakes {

// So many games go on side by side. In a round, each seat in turn draws its dice for them all. A game that
// ends drops the rest of its round's dice, and its lane begins the next game in the next round.
constexpr std::size_t games_at_once = 256;
constexpr int throws_in_a_round = 8;

// The games that took 0, 1, 2, … throws in all. A six must not throw again, unless the player is alone.
sampling::Counts play_small_board(const SmallBoard& board, int players, sampling::DiceStream& dice,
                                  int games);

}  // namespace recreo::snakes
