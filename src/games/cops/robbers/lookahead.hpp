// The robber who needs no table, and so plays on any board.
#pragma once

#include "games/cops/rules.hpp"

namespace recreo::cops {

// The search has a fixed depth and no time limit, so the move is the same on every platform.
Direction lookahead_move(const Rules& rules, const Position& position);

}  // namespace recreo::cops
