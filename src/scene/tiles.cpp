#include "scene/tiles.hpp"

#include "scene/lettering.hpp"

namespace recreo {
namespace {

bool is_gap(const Tile& tile) { return tile.fill == palette::none; }

// One size for all, so that no number looks more important than its neighbour.
double common_size(const Grid& grid, std::string Tile::*text, double room, double size) {
  for (const Tile& tile : grid.tiles) size = size_to_fit(tile.*text, room, size);
  return size;
}

// The worse move is hollow, so that the two differ in more than red and green.
Path arrow_shape(Point from, Point to, double size, bool good) {
  const Point along = heading(from, to);
  const Point across = quarter_turn(along) * size;
  const Point tail = from + along * (0.36 * size);
  const Point tip = tail + along * std::max(length(to - tail) + 0.2 * size, 0.8 * size);
  const Point neck = tip - along * (0.42 * size);
  return {{tail + across * 0.1, neck + across * 0.1, neck + across * 0.27, tip, neck - across * 0.27,
           neck - across * 0.1, tail - across * 0.1},
          good ? Paint{palette::good, palette::paper, 0.04 * size}
               : Paint{rgb(0xFFE3E0), palette::bad, 0.07 * size}};
}

}  // namespace

bool is_covered(const Grid& grid, Spot spot) {
  const bool pieces_fill_tiles = grid.kind == Grid::Kind::matrix;
  return (pieces_fill_tiles &&
          has_any(grid.pieces, [&](const Piece& piece) { return piece.spot == spot; })) ||
         has_any(grid.arrows, [&](const Arrow& arrow) { return arrow.to == spot; });
}

Lattice place_tiles(Sheet& sheet, const Grid& grid, double gutter) {
  constexpr double tallest = 590;
  constexpr double largest_tile = 120;
  constexpr double thinnest = 48;
  const double room = Sheet::inner_width - gutter;
  const double side = std::min({room / grid.cols, tallest / grid.rows, largest_tile});
  const double width = std::max(side * grid.cols, thinnest);
  sheet.take(6);
  const Box band = sheet.take(std::max(side * grid.rows, thinnest));
  const double x = std::max((Sheet::width - width) / 2, band.x + gutter);
  const Box board{x, band.y, width, band.height};
  sheet.set_board(board);
  return {board, grid.rows, grid.cols};
}

void add_fills(Sheet& sheet, const Grid& grid, const Lattice& lattice) {
  // Each run reaches a little under those drawn after it, or smoothing would show the paper between them.
  const double overlap = has_any(grid.tiles, is_gap) ? 0 : 1;
  for (int row = 0; row < grid.rows; ++row) {
    for (int start = 0, end = 0; start < grid.cols; start = end) {
      const Tile& tile = grid.at({row, start});
      while (end < grid.cols && grid.at({row, end}).fill == tile.fill) ++end;
      Box run = lattice.tile({row, start});
      run.width = run.width * (end - start) + (end < grid.cols ? overlap : 0);
      run.height += row + 1 < grid.rows ? overlap : 0;
      if (!is_gap(tile)) sheet.add(Rectangle{run, {tile.fill}});
    }
  }
}

void add_grid_lines(Sheet& sheet, const Lattice& lattice, Colour colour, double width) {
  const Box& box = lattice.box;
  for (int row = 1; row < lattice.rows; ++row) {
    const double y = lattice.tile({row, 0}).y;
    sheet.add(line({box.x, y}, {right(box), y}, colour, width));
  }
  for (int col = 1; col < lattice.cols; ++col) {
    const double x = lattice.tile({0, col}).x;
    sheet.add(line({x, box.y}, {x, bottom(box)}, colour, width));
  }
}

double caption_size(const Grid& grid, const Lattice& lattice) {
  const double size = std::clamp(0.28 * lattice.tile_size(), type::smallest + 1, type::title);
  return common_size(grid, &Tile::caption, 0.82 * lattice.tile_width(),
                     std::min(size, 0.5 * lattice.tile_height()));
}

void add_captions(Sheet& sheet, const Grid& grid, const Lattice& lattice, bool backed) {
  const double size = caption_size(grid, lattice);
  if (size < type::smallest) return;
  const double inset = 0.08 * lattice.tile_size();
  for_each_tile(grid, [&](Spot spot, const Tile& tile) {
    if (tile.caption.empty()) return;
    const Box box = lattice.tile(spot);
    const Label label{{box.x + inset, box.y + inset + 0.45 * size},
                      tile.caption,
                      size,
                      ink_on(is_gap(tile) ? palette::paper : tile.fill),
                      Label::Anchor::start};
    Colour veil = tile.fill;
    veil.alpha = 190;
    if (backed) sheet.add(Rectangle{bounds(label), {veil}, 0.3 * size});
    sheet.add(label);
  });
}

void add_notes(Sheet& sheet, const Grid& grid, const Lattice& lattice) {
  const bool captioned = has_any(grid.tiles, [](const Tile& tile) { return !tile.caption.empty(); });
  const double tallest = std::min((captioned ? 0.34 : 0.48) * lattice.tile_height(), 28.0);
  const double size = common_size(grid, &Tile::note, 0.76 * lattice.tile_width(), tallest);
  if (size < type::smallest) return;
  const Point drop{0, captioned ? 0.14 * lattice.tile_height() : 0};
  for_each_tile(grid, [&](Spot spot, const Tile& tile) {
    if (tile.note.empty() || is_covered(grid, spot)) return;
    sheet.add(Label{lattice.middle(spot) + drop, tile.note, size, ink_on(tile.fill), Label::Anchor::middle,
                    captioned});
  });
}

void add_arrows(Sheet& sheet, const Grid& grid, const Lattice& lattice) {
  const double size = std::max(lattice.tile_size(), 26.0);
  for (const Arrow& arrow : grid.arrows) {
    const Point from = lattice.middle(arrow.from);
    if (arrow.from == arrow.to) {  // standing still
      sheet.add(circle(from, 0.44 * size, pen(palette::paper, 0.16 * size)));
      sheet.add(circle(from, 0.44 * size, pen(arrow.good ? palette::good : palette::bad, 0.1 * size)));
    } else {
      sheet.add(arrow_shape(from, lattice.middle(arrow.to), size, arrow.good));
    }
  }
}

void add_targets(Sheet& sheet, const Grid& grid, const Lattice& lattice) {
  for_each_tile(grid, [&](Spot spot, const Tile& tile) {
    if (!tile.answer.empty()) sheet.add(Target{lattice.tile(spot), tile.answer});
  });
}

void add_keys(Sheet& sheet, const Grid& grid, Swatch piece_swatch) {
  if (grid.scale) add_heat_scale(sheet, *grid.scale);
  std::vector<LegendKey> keys;
  for (LegendEntry entry : grid.legend) {
    const bool of_piece =
        has_any(grid.pieces, [&](const Piece& piece) { return piece.colour == entry.colour; });
    const bool on_tile = has_any(grid.tiles, [&](const Tile& tile) {
      return tile.note == sheet(entry.mark) || tile.caption == sheet(entry.mark);
    });
    if (!of_piece && !on_tile) entry.mark = {};  // a glyph that only the terminal shows
    keys.push_back({std::move(entry), of_piece ? piece_swatch : Swatch::square});
  }
  add_legend(sheet, keys);
}

}  // namespace recreo
