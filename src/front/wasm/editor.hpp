// Changing the prizes and setbacks of a snakes board by tapping its squares.
#pragma once

#include "games/game.hpp"

namespace recreo::wasm {

bool has_editor(const About& about);

// What the form's other fields hold once that built-in board is chosen. Empty for any other setting.
Settings::Values values_brought_by(const Setting& setting, const std::string& choice);

// A square that can be changed answers with its number.
Grid editor_grid(const Settings& settings);

// The same values once `square` has gone from plain to prize, from prize to setback, or back to plain.
Settings::Values after_tap(const Settings& settings, int square);

}  // namespace recreo::wasm
