// How the players, counted from 0, and the finish rules are named.
#pragma once

#include "games/snakes/rules.hpp"
#include "text/text.hpp"

namespace recreo::snakes {

// A letter, as a digit would be lost among the numbers of the squares.
Text mark_of(int player);
Text label_of(int player);  // "Player 1"
Text name_of(int player);   // "Player 1 (A)", for the start of a sentence

Text place_of(int square, const Rules& rules);  // its number, or "the goal" from there on

Text describe(Finish finish);  // "The first to reach the goal wins."
// The finish rule, and then a sentence for each house rule.
Text rules_in_force(const Board& board);

}  // namespace recreo::snakes
