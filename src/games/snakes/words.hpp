// How squares, throws and rules are named.
#pragma once

#include "games/snakes/rules.hpp"
#include "text/text.hpp"

namespace recreo::snakes {

Text place_of(int square, const Rules& rules);  // its number, or "the goal" from there on

Text counted_throws(std::int64_t throws);

// The finish rule, and then a sentence for each house rule.
Text rules_in_force(const Board& board);

}  // namespace recreo::snakes
