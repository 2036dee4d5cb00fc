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
constexpr double radius = 50;  // of a piece in the overview, which has a margin of that width

Grid cropped(const Grid& grid, const Region& window) {
  Grid part{
      .kind = grid.kind, .rows = window.rows, .cols = window.cols, .look = grid.look, .shout = grid.shout};
  for_each_tile(grid, [&](Spot spot, const Tile& tile) {
    if (window.contains(spot)) part.tiles.push_back(tile);
  });
  part.focus = window.relative(grid.focus);
  for (Piece piece : grid.pieces) {
    if (!window.contains(piece.spot)) continue;
    piece.spot = window.relative(piece.spot);
    for (Spot& spot : piece.trail) spot = window.relative(spot);
    part.pieces.push_back(std::move(piece));
  }
  for (const Arrow& arrow : grid.arrows) {
    if (window.contains(arrow.from))
      part.arrows.push_back({window.relative(arrow.from), window.relative(arrow.to), arrow.good});
  }
  return part;
}

// A small map of the whole board: the walls, the close-up's frame, and the pieces drawn larger than their
// cells.
Drawing overview(Grid grid, const Region& window, Language language) {
  for (Tile& tile : grid.tiles) {
    if (tile.fill != palette::none) tile.fill = tile.glyph == '#' ? palette::wall : rgb(0xDDE6D5);
  }
  Sheet sheet({}, language);
  const Lattice lattice = place_tiles(sheet, grid, 0);
  sheet.set_board(grown(lattice.box, radius));
  add_fills(sheet, grid, lattice);
  const Box corner = lattice.tile(window.first);
  sheet.add(Rectangle{{corner.x, corner.y, window.cols * corner.width, window.rows * corner.height},
                      {rgb(0xFFFFFF, 150), palette::bar, 9}});
  for (const Piece& piece : grid.pieces) {
    const Point at = lattice.middle(piece.spot);
    sheet.add(circle(at, radius - 3, {piece.colour, palette::paper, 5}));
    sheet.add(fitted(bold_label(at, sheet(piece.mark), 1.2 * radius, ink_on(piece.colour)), 1.45 * radius));
  }
  return std::move(sheet).finish();
}

Json window_json(const Grid& grid, Spot middle,
                 const std::function<Drawing(const Grid&, const Region&, Language)>& draw_part) {
  if (std::max(grid.rows, grid.cols) <= largest_whole_side) return nullptr;
  const Region window = region_around(grid, middle, window_side, window_side);
  const Grid part = cropped(grid, window);
  return {
      {"rows", grid.rows},
      {"cols", grid.cols},
      {"middle", {{"row", window.first.row + window.rows / 2}, {"col", window.first.col + window.cols / 2}}},
      {"near", boards_of([&](Language language) { return draw_part(part, window, language); })},
      {"overview", boards_of([&](Language language) { return overview(grid, window, language); })},
      {"margin", radius}};
}

}  // namespace

Json close_up_json(const Grid& grid, Spot middle) {
  return window_json(grid, middle,
                     [](const Grid& part, const Region&, Language language) { return draw(part, language); });
}

// A ladder or a snake that leaves the window is not drawn, and its square says where it leads instead.
Json race_close_up_json(const Grid& grid, Spot middle, const std::vector<snakes::Link>& links,
                        bool takes_throw) {
  return window_json(grid, middle, [&](const Grid& part, const Region& window, Language language) {
    std::vector<snakes::Link> inside;
    for (snakes::Link link : links) {
      if (!window.contains(link.from) || !window.contains(link.to)) continue;
      link.from = window.relative(link.from);
      link.to = window.relative(link.to);
      inside.push_back(std::move(link));
    }
    return snakes::draw_race(part, inside, {}, takes_throw, language);
  });
}

}  // namespace recreo::wasm
