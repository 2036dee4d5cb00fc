// Decides where everything in a picture goes.
#pragma once

#include "scene/drawing.hpp"
#include "scene/picture.hpp"

namespace recreo {

Drawing draw(const Picture& picture, Language language);
Drawing draw_chart(const Chart& chart, Language language);
Drawing draw_matrix(const Grid& grid, Language language);

}  // namespace recreo
