#pragma once

#include <string_view>

#include "games/snakes/settings.hpp"

namespace recreo::snakes {

// Reads a board's TOML or JSON, or throws BadInput that names the place. Whether the board can be played is
// left to check_board, because settings may still change it.
Board parse_board(std::string_view text);

bool has_key(std::string_view text, const Setting& key);

}  // namespace recreo::snakes
