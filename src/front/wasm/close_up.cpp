#include "front/wasm/close_up.hpp"

#include <algorithm>

#include "front/wasm/to_json.hpp"
#include "scene/layout.hpp"
#include "scene/lettering.hpp"
#include "scene/tiles.hpp"

namespace recreo::wasm {
namespace {

constexpr int window_side = 7;
constexpr int largest_whole_side = 11;

struct Window {
  Spot corner;
  int rows = 0;
  int cols = 0;

  [[nodiscard]] Spot within(Spot spot) const { return {spot.row - corner.row, spot.col - corner.col}; }
  [[nodiscard]] bool has(Spot spot) const {
    const Spot at = within(spot);
    return at.row >= 0 && at.row < rows && at.col >= 0 && at.col < cols;
  }
};

Window window_round(const Grid& grid, Spot middle) {
  const int rows = std::min(grid.rows, window_side);
  const int cols = std::min(grid.cols, window_side);
  return {{std::clamp(middle.row - rows / 2, 0, grid.rows - rows),
           std::clamp(middle.col - cols / 2, 0, grid.cols - cols)},
          rows,
          cols};
}

Grid cropped(const Grid& grid, const Window& window) {
  Grid part{.rows = window.rows, .cols = window.cols, .look = grid.look, .shout = grid.shout};
  for_each_tile(grid, [&](Spot spot, const Tile& tile) {
    if (window.has(spot)) part.tiles.push_back(tile);
  });
  part.focus = window.within(grid.focus);
  for (Piece piece : grid.pieces) {
    if (!window.has(piece.spot)) continue;
    piece.spot = window.within(piece.spot);
    for (Spot& spot : piece.trail) spot = window.within(spot);
    part.pieces.push_back(std::move(piece));
  }
  for (const Arrow& arrow : grid.arrows) {
    if (window.has(arrow.from))
      part.arrows.push_back({window.within(arrow.from), window.within(arrow.to), arrow.good});
  }
  return part;
}

// Only walls and pieces, and those larger than their cells.
Drawing overview(Grid grid, const Window& window, Language language) {
  constexpr double radius = 50;
  for (Tile& tile : grid.tiles) tile.fill = tile.glyph == '#' ? palette::wall : rgb(0xDDE6D5);
  Sheet sheet({}, language);
  const Lattice lattice = place_tiles(sheet, grid, 0);
  sheet.set_board(grown(lattice.box, radius));
  add_fills(sheet, grid, lattice);
  const Box corner = lattice.tile(window.corner);
  sheet.add(Rectangle{{corner.x, corner.y, window.cols * corner.width, window.rows * corner.height},
                      {rgb(0xFFFFFF, 150), palette::bar, 9}});
  for (const Piece& piece : grid.pieces) {
    const Point at = lattice.middle(piece.spot);
    const std::string& mark = sheet(piece.mark);
    sheet.add(circle(at, radius - 3, {piece.colour, palette::paper, 5}));
    sheet.add(Label{at, mark, size_to_fit(mark, 1.45 * radius, 1.2 * radius, true), ink_on(piece.colour),
                    Label::Anchor::middle, true});
  }
  return std::move(sheet).finish();
}

}  // namespace

Json close_up_json(const Grid& grid, Spot middle) {
  const int side = std::max(grid.rows, grid.cols);
  if (side <= largest_whole_side) return nullptr;
  const Window window = window_round(grid, middle);
  const Grid part = cropped(grid, window);
  return {{"side", side},
          {"near", boards_of([&](Language language) { return draw(part, language); })},
          {"overview", boards_of([&](Language language) { return overview(grid, window, language); })}};
}

}  // namespace recreo::wasm
