// A map of Cops and Robber in the page's form and editor.
#pragma once

#include "front/wasm/editor.hpp"
#include "games/cops/rules.hpp"

namespace recreo::wasm {

const Editor& map_editor();

// What the form's fields hold for that set-up.
Settings::Values map_values(const cops::Rules& rules, const std::optional<cops::Position>& start);

}  // namespace recreo::wasm
