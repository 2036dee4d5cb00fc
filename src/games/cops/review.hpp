// A game compared with perfect play.
#pragma once

#include "games/cops/line.hpp"
#include "games/cops/players.hpp"

namespace recreo::cops {

// The slides refer to `rules`, `oracle` and `line`, which must outlive them. An empty oracle means that the
// board is too large to solve.
Review review(const Rules& rules, const Oracle& oracle, Line line, const Players& players, Grid::Look look);

}  // namespace recreo::cops
