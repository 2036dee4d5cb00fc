#include "scene/layout.hpp"

#include "scene/track.hpp"

namespace recreo {

Drawing draw(const Picture& picture, Language language) {
  if (const Chart* chart = std::get_if<Chart>(&picture)) return draw_chart(*chart, language);
  const Grid& grid = std::get<Grid>(picture);
  if (grid.look == Grid::Look::street) return draw_street(grid, language);
  return grid.kind == Grid::Kind::matrix ? draw_matrix(grid, language) : draw_track(grid, language);
}

Region region_around(const Grid& grid, Spot middle, int rows, int cols) {
  rows = std::clamp(rows, 1, grid.rows);
  cols = std::clamp(cols, 1, grid.cols);
  const Spot first{std::clamp(middle.row - rows / 2, 0, grid.rows - rows),
                   std::clamp(middle.col - cols / 2, 0, grid.cols - cols)};
  return {first, rows, cols};
}

void trail_from(const std::vector<Piece>& before, Grid& grid) {
  for (Piece& piece : grid.pieces) {
    piece.trail.clear();
    for (const Piece& earlier : before) {
      if (earlier.mark == piece.mark && earlier.spot != piece.spot) piece.trail = {earlier.spot};
    }
  }
}

}  // namespace recreo
