// The winding board: square 1 at the bottom left, and each row running back over the one below.
#pragma once

#include <array>

#include "games/snakes/art.hpp"
#include "games/snakes/rules.hpp"
#include "scene/picture.hpp"

namespace recreo::snakes {

inline constexpr std::array token_colours{rgb(0x1D5FD1), rgb(0xC2255C), rgb(0x0B7A5B),
                                          rgb(0x7A3FC4), rgb(0xB85C00), rgb(0x30343C)};

// Square 0 is alone in a row under the board, and squares past the last are shown on the last.
Spot spot_of(const Board& board, int square);

// Every square with its number, and its prize, setback or jump. No title and no tokens.
Grid board_grid(const Rules& rules);

std::vector<Link> links_of(const Rules& rules);

}  // namespace recreo::snakes
