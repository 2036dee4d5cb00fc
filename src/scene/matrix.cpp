#include "scene/layout.hpp"

#include "scene/axis.hpp"
#include "scene/lettering.hpp"
#include "scene/tokens.hpp"

namespace recreo {
namespace {

constexpr double smallest_marked_tile = 18;
constexpr double number_gap = 7;

// Which of 1 to `count` to label on an axis: all if they fit, or else round ones such as 1, 5, 10. `pitch` is
// a tile's size, and `room` what a label needs.
std::vector<int> numbers_shown(int count, double pitch, double room) {
  const int step = pitch >= room ? 1 : static_cast<int>(round_step(1.3 * room / pitch));
  std::vector<int> numbers;
  if (step > 2) numbers.push_back(1);
  for (int number = step; number <= count; number += step) numbers.push_back(number);
  return numbers;
}

double number_width(int number) { return text_width(std::to_string(number), type::tick); }

void add_row_axis(Sheet& sheet, const Lattice& lattice) {
  const double x = lattice.box.x;
  for (const int row : numbers_shown(lattice.rows, lattice.tile_height(), 1.4 * type::tick)) {
    const double y = lattice.middle({row - 1, 0}).y;
    sheet.add(line({x - 4, y}, {x, y}, palette::soft_ink, 1));
    sheet.add(
        Label{{x - number_gap, y}, std::to_string(row), type::tick, palette::soft_ink, Label::Anchor::end});
  }
  const Point at{x - number_gap - number_width(lattice.rows) - 0.8 * type::body, centre(lattice.box).y};
  sheet.add(Label{.at = at, .text = sheet(say("Row", "Fila")), .size = type::body, .upward = true});
}

void add_column_axis(Sheet& sheet, const Lattice& lattice) {
  const double y = bottom(lattice.box);
  const double numbers_y = centre(sheet.take(type::tick + 2 * number_gap)).y;
  for (const int col : numbers_shown(lattice.cols, lattice.tile_width(), number_width(lattice.cols) + 5)) {
    const double x = lattice.middle({0, col - 1}).x;
    sheet.add(line({x, y}, {x, y + 4}, palette::soft_ink, 1));
    sheet.add(Label{{x, numbers_y}, std::to_string(col), type::tick, palette::soft_ink});
  }
  const Point at{centre(lattice.box).x, centre(sheet.take(type::body)).y};
  sheet.add(Label{at, sheet(say("Column", "Columna")), type::body});
}

// A tile with an arrow, as opposed to one that only repeats its glyph.
bool offers_move(const Grid& grid, Spot spot) {
  const Tile& tile = grid.at(spot);
  return !tile.answer.empty() && !tile.note.empty() && tile.note.front() != tile.glyph;
}

// A piece hides the arrow of the move onto it, so that one goes on the edge that the move crosses.
std::vector<Shape> catching_arrow(const Grid& grid, Spot spot, const Lattice& lattice) {
  const double size = lattice.tile_size();
  const Point at = between(lattice.middle(spot), lattice.middle(grid.focus), 0.42);
  return {circle(at, 0.22 * size, {jet(0.6), palette::ink, 0.03 * size}),
          bold_label(at, grid.at(spot).note, 0.36 * size, palette::ink)};
}

// Yellow on green is faint, above all to the colour-blind, so a tile that offers a move is also framed.
void add_choices(Sheet& sheet, const Grid& grid, const Lattice& lattice) {
  const double size = lattice.tile_size();
  for_each_tile(grid, [&](Spot spot, const Tile&) {
    if (!offers_move(grid, spot) || is_covered(grid, spot)) return;
    sheet.add(Rectangle{grown(lattice.tile(spot), -0.2 * size), pen(rgb(0, 90), 0.03 * size), 0.12 * size});
  });
}

std::vector<Shape> marking(const Piece& piece, const std::string& mark, const Lattice& lattice) {
  const double size = lattice.tile_size();
  const Point at = lattice.middle(piece.spot);
  const Colour ink = ink_on(piece.colour);
  const bool ringed = size >= 36;
  const double room = ringed ? 0.54 * size : 0.94 * lattice.tile_width();
  std::vector<Shape> shapes{fitted(bold_label(at, mark, (ringed ? 0.4 : 0.74) * size, ink), room)};
  if (ringed) shapes.emplace_back(circle(at, 0.37 * size, pen(ink, 0.04 * size)));
  return shapes;
}

}  // namespace

Drawing draw_matrix(const Grid& grid, Language language) {
  Sheet sheet(grid.title, language);
  const Lattice lattice =
      place_tiles(sheet, grid, 1.2 * type::body + number_width(grid.rows) + number_gap + 4);
  const bool tiny = lattice.tile_size() < smallest_marked_tile;
  add_fills(sheet, grid, lattice);
  add_grid_lines(sheet, lattice, rgb(0, tiny ? 36 : 64), tiny ? 0.5 : 1);
  sheet.add(Rectangle{grown(lattice.box, 0.75), pen(palette::ink, 1.5)});
  add_row_axis(sheet, lattice);
  add_column_axis(sheet, lattice);
  add_captions(sheet, grid, lattice);
  add_notes(sheet, grid, lattice);
  add_choices(sheet, grid, lattice);
  PieceFlags flags(grid, lattice);
  for (const Piece& piece : grid.pieces) {
    const std::string& mark = sheet(piece.mark);
    std::vector<Shape> shapes = tiny ? flags.raise(piece, mark) : marking(piece, mark, lattice);
    if (!tiny && offers_move(grid, piece.spot)) shapes = shapes + catching_arrow(grid, piece.spot, lattice);
    shapes.insert(shapes.begin(), Rectangle{lattice.tile(piece.spot), {piece.colour}});
    sheet.add(travelling(std::move(shapes), stops_of(piece, lattice), 0.12));
  }
  add_arrows(sheet, grid, lattice);
  add_targets(sheet, grid, lattice);
  add_keys(sheet, grid, Swatch::square);
  return std::move(sheet).finish();
}

}  // namespace recreo
