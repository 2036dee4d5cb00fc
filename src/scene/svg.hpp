#pragma once

#include <string>

#include "scene/drawing.hpp"

namespace recreo {

// A whole SVG document, as the page shows it and offers it as a file. For the page's sake, a sprite has its
// `data-route` and `data-seconds`, a target its `data-answer`, and whatever lies on the bare paper has its
// colour's name as a class, so that a dark theme can recolour that and leave the board alone.
std::string svg_of(const Drawing& drawing);

// Only the board, without title, axes or legend.
std::string board_of(const Drawing& drawing);

}  // namespace recreo
