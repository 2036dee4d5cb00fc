// What the reports of `solve` and `simulate` share.
#pragma once

#include "games/sampling/comparison.hpp"
#include "games/snakes/rules.hpp"

namespace recreo::snakes {

Text described(const Board& board, int players);
Text seat_wins(int seat);  // "First to throw wins"
Text mean_throws_name(int players);
sampling::Quantity throws_of(sampling::Distribution total, int players);

}  // namespace recreo::snakes
