// Hints and warnings from perfect play. An empty oracle means that the board is too large to solve.
#pragma once

#include "games/cops/line.hpp"
#include "games/cops/perfect.hpp"

namespace recreo::cops {

// For the piece to move.
Meaning<Move> hint(const Rules& rules, const Oracle& oracle, const State& state);

// Whether a move lets the robber get away for good or, if it is his own, lets the cops force a catch.
bool changes_the_winner(const Rules& rules, const Oracle& oracle, const State& before, const State& after);

}  // namespace recreo::cops
