// Where boards come from: built in, from a file, changed by settings, or out of a saved game.
// Every function here throws BadInput for a board that cannot be played.
#pragma once

#include "core/json_fwd.hpp"
#include "games/snakes/settings.hpp"

namespace recreo::snakes {

Board board_from(const Settings& settings);

// Whether the user chose that key: by a flag, in the board's file, or by a built-in board whose value differs
// from the default board's.
bool is_given(const Settings& settings, const Setting& key);

// Drops the prizes, setbacks and jumps that no longer fit. It checks nothing.
void resize(Board& board, int squares);

// The keys of a board file. A house rule that is not in force is left out.
Json board_json(const Board& board);
Board load_board(const Json& json);

// Each key as it would be typed. A house rule that is not in force is empty.
Settings::Values board_values(const Board& board);

void check_board(const Board& board);

// A prize, setback or jump that ends where another begins. That is allowed, but may not be what was meant.
struct BoardNote {
  Jump jump;
  Text text;
};

// Of a board that can be played, in the order of its squares.
std::vector<BoardNote> board_notes(const Board& board);

}  // namespace recreo::snakes
