// A board of Snakes and Ladders in the page's form and editor.
#pragma once

#include "front/wasm/editor.hpp"

namespace recreo::wasm {

bool has_board(const About& about);
const Editor& board_editor();

// What the form's fields hold for that board.
Settings::Values board_values(const Settings& settings);

}  // namespace recreo::wasm
