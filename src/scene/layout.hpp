// Decides where everything in a picture goes.
#pragma once

#include "scene/drawing.hpp"
#include "scene/picture.hpp"

namespace recreo {

Drawing draw(const Picture& picture, Language language);
Drawing draw_chart(const Chart& chart, Language language);
Drawing draw_matrix(const Grid& grid, Language language);
Drawing draw_street(const Grid& grid, Language language);

// At most `rows` by `cols` tiles, with `middle` as near their middle as the grid's edges allow.
Region region_around(const Grid& grid, Spot middle, int rows, int cols);

// Gives each piece that has moved a trail from its spot in `before`, so that it is animated.
void trail_from(const std::vector<Piece>& before, Grid& grid);

}  // namespace recreo
