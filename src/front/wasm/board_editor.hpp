// A board of Snakes and Ladders in the page's form and editor.
#pragma once

#include "front/wasm/editor.hpp"
#include "games/snakes/rules.hpp"

namespace recreo::wasm {

bool has_board(const About& about);
const Editor& board_editor();

// The name of a built-in board, or "40 squares, 3 prizes, 1 ladder".
Text board_in_words(const snakes::Board& board);

// What the form's fields hold for that board.
Settings::Values board_values(const Settings& settings);

}  // namespace recreo::wasm
