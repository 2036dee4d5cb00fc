// What the page reads from the set-up of a saved game.
#pragma once

#include "match/match.hpp"

namespace recreo::wasm {

// For the list of kept games: "8×8, 2 cops, robber: greedy".
Text match_in_words(const Match& match);

// What the people in this match are to do, and how.
std::vector<Text> guidance(const Match& match);

// The settings that lead to the odds of the same set-up.
Settings::Values odds_settings(const Match& match);

}  // namespace recreo::wasm
