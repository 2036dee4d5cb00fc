// Where boards come from: built in, from a file, changed by settings, or out of a saved game.
// Every function here throws BadInput for a board that cannot be played.
#pragma once

#include "core/json_fwd.hpp"
#include "games/snakes/settings.hpp"

namespace recreo::snakes {

Board board_from(const Settings& settings);

// The keys of a board file, all of them.
Json board_json(const Board& board);
Board load_board(const Json& json);

void check_board(const Board& board);

}  // namespace recreo::snakes
