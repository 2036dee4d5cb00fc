// Decides where everything in a picture goes.
#pragma once

#include "scene/drawing.hpp"
#include "scene/picture.hpp"

namespace recreo {

Drawing draw(const Picture& picture, Language language);
Drawing draw_chart(const Chart& chart, Language language);
Drawing draw_matrix(const Grid& grid, Language language);
Drawing draw_street(const Grid& grid, Language language);

// Makes the pieces of a matrix come from where they were in the picture that was shown before it.
void trail_from(const std::vector<Piece>& before, Grid& grid);

}  // namespace recreo
