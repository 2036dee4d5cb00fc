#pragma once

#include "front/terminal/printer.hpp"
#include "scene/drawing.hpp"

namespace recreo::play {

// Shows one drawing in a window, until it is closed or Enter is pressed there or at the console.
void show_in_window(const Drawing& drawing, const terminal::Printer& errors);

}  // namespace recreo::play
