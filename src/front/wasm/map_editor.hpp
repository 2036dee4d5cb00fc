// A map of Cops and Robber in the page's form and editor.
#pragma once

#include "front/wasm/editor.hpp"
#include "games/cops/rules.hpp"

namespace recreo::wasm {

const Editor& map_editor();

// A map, with its close-up round `middle`, or else round its focus.
Json map_figure(const Grid& grid, std::optional<Spot> middle);

// "plaza", "8×8" or "9×11 with 4 walls".
Text map_in_words(const cops::Board& board);

// What the form's fields hold for that set-up.
Settings::Values map_values(const cops::Rules& rules, const std::optional<cops::Position>& start);

}  // namespace recreo::wasm
