#include "scene/layout.hpp"

#include "scene/track.hpp"

namespace recreo {

Drawing draw(const Picture& picture, Language language) {
  if (const Chart* chart = std::get_if<Chart>(&picture)) return draw_chart(*chart, language);
  const Grid& grid = std::get<Grid>(picture);
  return grid.kind == Grid::Kind::matrix ? draw_matrix(grid, language) : draw_track(grid, language);
}

}  // namespace recreo
