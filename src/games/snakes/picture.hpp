// The winding board: square 1 at the bottom left, and each row running back over the one below.
#pragma once

#include "games/snakes/art.hpp"
#include "games/snakes/rules.hpp"
#include "scene/picture.hpp"

namespace recreo::snakes {

// Square 0 is alone in a row under the board, and squares past the last are shown on the last.
Spot spot_of(const Board& board, int square);

// Every square with its number, and its prize, setback or jump. No title and no tokens.
Grid board_grid(const Rules& rules);

std::vector<Link> links_of(const Rules& rules);

}  // namespace recreo::snakes
