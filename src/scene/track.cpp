#include "scene/track.hpp"

#include "scene/axis.hpp"
#include "scene/lettering.hpp"

namespace recreo {
namespace {

constexpr double smallest_token = 8;

void add_margin_captions(Sheet& sheet, const Grid& grid, const Lattice& lattice) {
  const int step = static_cast<int>(round_step(std::max(2 * type::tick / lattice.tile_height(), 1.0)));
  // Counted from the first full row, so that a winding track shows 1, 1001, 2001… and not the rows' ends.
  int first = grid.rows - 1;
  if (first > 0 && grid.at({first, grid.cols - 1}).fill == palette::none) --first;
  for (int row = first; row >= 0; row -= step) {
    const Point at{lattice.box.x, lattice.middle({row, 0}).y};
    const std::string& caption = grid.at({row, 0}).caption;
    if (caption.empty()) continue;
    sheet.add(line(at - Point{4, 0}, at, palette::soft_ink, 1));
    sheet.add(Label{at - Point{7, 0}, caption, type::tick, palette::soft_ink, Label::Anchor::end});
  }
}

struct TokenPlace {
  Point at;
  double radius = 0;
};

// Tokens that share a tile stand in one row or two, below its caption.
TokenPlace place_of(const Piece& piece, const Grid& grid, const Lattice& lattice) {
  int sharing = 0;
  int place = 0;
  for (const Piece& other : grid.pieces) {
    if (&other == &piece) place = sharing;
    if (other.spot == piece.spot) ++sharing;
  }
  const int rows = sharing <= 2 ? 1 : 2;
  const int cols = (sharing + rows - 1) / rows;
  const int row = place / cols;
  const double size = lattice.tile_size();
  const double radius = size * std::min({0.3, 0.48 / cols, 0.34 / rows});
  const Point offset{place % cols - (cols - 1) / 2.0, row - (rows - 1) / 2.0};
  return {lattice.middle(piece.spot) + Point{0, 0.15 * size} + offset * (2 * radius), radius};
}

}  // namespace

Lattice add_track(Sheet& sheet, const Grid& grid) {
  const Lattice widest{{0, 0, Sheet::inner_width, Sheet::inner_width - 24}, grid.rows, grid.cols};
  const bool crowded = caption_size(grid, widest) < type::smallest;
  double gutter = 0;
  for (int row = 0; crowded && row < grid.rows; ++row) {
    gutter = std::max(gutter, text_width(grid.at({row, 0}).caption, type::tick) + 7);
  }
  const Lattice lattice = place_tiles(sheet, grid, gutter);
  sheet.take(6);
  add_fills(sheet, grid, lattice);
  add_grid_lines(sheet, lattice, palette::paper, std::min(0.05 * lattice.tile_size(), 3.0));
  if (crowded) add_margin_captions(sheet, grid, lattice);
  return lattice;
}

void add_tokens(Sheet& sheet, const Grid& grid, const Lattice& lattice, const Itinerary& itinerary,
                double seconds_per_leg) {
  PieceFlags flags(grid, lattice);
  for (const Piece& piece : grid.pieces) {
    const TokenPlace stand = place_of(piece, grid, lattice);
    std::vector<Point> stops = itinerary(piece);
    std::vector<Shape> shapes;
    if (stand.radius >= smallest_token && lattice.tile_size() >= 4 * smallest_token) {
      stops.back() = stand.at;
      shapes = token(sheet(piece.mark), piece.colour, stand.at, stand.radius);
    } else {
      shapes = flags.raise(piece, sheet(piece.mark));
      shapes.emplace_back(circle(stops.back(), 4, {piece.colour, palette::paper, 1}));
    }
    sheet.add(travelling(std::move(shapes), stops, seconds_per_leg));
  }
}

Drawing draw_track(const Grid& grid, Language language) {
  Sheet sheet(grid.title, language);
  const Lattice lattice = add_track(sheet, grid);
  add_captions(sheet, grid, lattice);
  add_notes(sheet, grid, lattice);
  add_tokens(
      sheet, grid, lattice, [&](const Piece& piece) { return stops_of(piece, lattice); }, 0.12);
  add_arrows(sheet, grid, lattice);
  add_targets(sheet, grid, lattice);
  add_keys(sheet, grid, Swatch::disc);
  return std::move(sheet).finish();
}

}  // namespace recreo
