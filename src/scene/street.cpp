// A matrix as a street: paving, brick walls, and people.
#include <array>
#include <numbers>

#include "scene/layout.hpp"
#include "scene/lettering.hpp"
#include "scene/people.hpp"
#include "scene/tokens.hpp"

namespace recreo {
namespace {

constexpr double smallest_person = 20;
constexpr double kerb_width = 7;
constexpr double step_seconds = 0.16;
constexpr Colour kerb_colour = rgb(0x46536A);
constexpr Colour street_ink = rgb(0x1A1E29);
constexpr Colour street_gold = rgb(0xFFD23F);

bool is_wall(const Grid& grid, Spot spot) {
  return Region{{}, grid.rows, grid.cols}.contains(spot) && grid.at(spot).glyph == '#';
}

// Courses of bricks, whose joints line up from one tile to the next.
void add_bricks(Sheet& sheet, const Box& box, Colour mortar) {
  constexpr int courses = 4;
  const double height = box.height / courses;
  Path joints{{}, pen(mortar, 0.02 * box.width)};
  for (int course = 0; course < courses; ++course) {
    const double y = box.y + course * height;
    if (course > 0) joints.points.push_back({box.x, y});
    for (const double share : course % 2 == 0 ? std::array{0.125, 0.625} : std::array{0.375, 0.875}) {
      const double x = box.x + share * box.width;
      joints.points.insert(joints.points.end(), {{x, y}, {x, y + height}, {x, y}});
    }
    joints.points.insert(joints.points.end(), {{right(box), y}, {box.x, y}});
    sheet.add(joints);
    joints.points.clear();
  }
}

// Seen from above and a little from the south: a wall has a dark front, and throws a shadow.
void add_walls(Sheet& sheet, const Grid& grid, const Lattice& lattice) {
  const double size = lattice.tile_size();
  for_each_tile(grid, [&](Spot spot, const Tile& tile) {
    const Box box = lattice.tile(spot);
    if (is_wall(grid, spot)) {
      const Box front{box.x, bottom(box) - 0.25 * box.height, box.width, 0.25 * box.height};
      add_bricks(sheet, box, blend(tile.fill, palette::paper, 0.38));
      if (!is_wall(grid, {spot.row + 1, spot.col})) sheet.add(Rectangle{front, {rgb(0x2A0F08, 105)}});
    } else if (is_wall(grid, {spot.row - 1, spot.col})) {
      sheet.add(Rectangle{{box.x, box.y, box.width, 0.12 * size}, {rgb(0x1A2238, 55)}});
    }
  });
  for_each_tile(grid, [&](Spot spot, const Tile&) {
    const Box box = lattice.tile(spot);
    const auto edge = [&](Spot beyond, Point from) {
      if (is_wall(grid, spot) != is_wall(grid, beyond))
        sheet.add(line(from, {right(box), bottom(box)}, rgb(0x54261A), 0.035 * size));
    };
    if (spot.row + 1 < grid.rows) edge({spot.row + 1, spot.col}, {box.x, bottom(box)});
    if (spot.col + 1 < grid.cols) edge({spot.row, spot.col + 1}, {right(box), box.y});
  });
}

// A road sign that points `along`.
std::vector<Shape> signpost(Point at, Point along, double radius) {
  const Point across = quarter_turn(along) * radius;
  const Point tip = at + along * (0.52 * radius);
  const Point barbs = at + along * (0.04 * radius);
  const Paint stroke = pen(street_ink, 0.2 * radius);
  return {circle(at, radius, {street_gold, street_ink, 0.11 * radius}),
          Path{{at - along * (0.52 * radius), tip}, stroke},
          Path{{barbs + across * 0.44, tip, barbs - across * 0.44}, stroke}};
}

bool is_offered(const Tile& tile) { return !tile.note.empty(); }

void add_signposts(Sheet& sheet, const Grid& grid, const Lattice& lattice) {
  for_each_tile(grid, [&](Spot spot, const Tile& tile) {
    if (!is_offered(tile) || is_covered(grid, spot)) return;
    const Point at = lattice.middle(spot);
    sheet.add(signpost(at, heading(lattice.middle(grid.focus), at),
                       std::max(0.22, 7 / std::max(lattice.tile_size(), 16.0)) * lattice.tile_size()));
  });
}

// A step with a little hop in it. `delay` is in steps.
Sprite hopping(std::vector<Shape> shapes, const Piece& piece, const Lattice& lattice, Point to, int delay) {
  constexpr int legs = 4;
  if (piece.trail.empty()) return {std::move(shapes)};
  const Point from = lattice.middle(piece.trail.front());
  std::vector<Point> stops(delay * legs, from);
  for (int leg = 0; leg <= legs; ++leg) {
    const double share = static_cast<double>(leg) / legs;
    stops.push_back(between(from, to, share) -
                    Point{0, 0.14 * lattice.tile_size() * std::sin(std::numbers::pi * share)});
  }
  return travelling(std::move(shapes), stops, step_seconds / legs);
}

// Marks the piece to move. It is only an outline, as the shade of the paving shows which cop can make the
// catch.
void add_frame(Sheet& sheet, const Box& tile, double size) {
  for (const Paint paint : {pen(street_ink, 0.075 * size), pen(street_gold, 0.045 * size)})
    sheet.add(Rectangle{grown(tile, -0.045 * size), paint, 0.14 * size});
}

bool is_cop(const Piece& piece) { return piece.character.role == Character::Role::cop; }

void add_people(Sheet& sheet, const Grid& grid, const Lattice& lattice) {
  const double size = lattice.tile_size();
  const bool cop_moves =
      has_any(grid.pieces, [](const Piece& piece) { return is_cop(piece) && !piece.trail.empty(); });
  PieceFlags flags(grid, lattice);
  for (const Piece& piece : grid.pieces) {
    const Point at = lattice.middle(piece.spot);
    const std::string& mark = sheet(piece.mark);
    if (piece.character.to_move) add_frame(sheet, lattice.tile(piece.spot), size);
    std::vector<Shape> shapes =
        size >= smallest_person
            ? person(piece, mark, at, size)
            : flags.raise(piece, mark) + std::vector<Shape>{circle(at, 0.5 * size, {piece.colour})};
    // The robber would hide the sign of the move that catches him, so it goes on the edge that the move
    // crosses.
    if (const Point from = lattice.middle(grid.focus);
        is_offered(grid.at(piece.spot)) && size >= smallest_person)
      shapes = shapes + signpost(between(at, from, 0.47), heading(from, at), 0.17 * size);
    sheet.add(hopping(std::move(shapes), piece, lattice, at, cop_moves && !is_cop(piece) ? 1 : 0));
  }
}

Path starburst(Point at, double radius) {
  constexpr int points = 28;
  Path star{{}, {street_gold, rgb(0xE0861A), 0.025 * radius}};
  for (int i = 0; i < points; ++i)
    star.points.push_back(at + polar(2 * std::numbers::pi * i / points, (i % 2 == 0 ? 1 : 0.76) * radius));
  return star;
}

void add_shout(Sheet& sheet, const Text& shout, const Box& board, const Box& scene) {
  constexpr double text_size = 30;
  constexpr double height = 52;
  const double width = text_width(sheet(shout), text_size, true) + height;
  const bool below = bottom(board) - bottom(scene) > scene.y - board.y;
  const double y = below ? bottom(scene) : scene.y - height;
  if (y < board.y - kerb_width || y + height > bottom(board) + kerb_width) return;  // the title says it too
  const double x =
      std::clamp(centre(scene).x - width / 2, Sheet::margin, Sheet::width - Sheet::margin - width);
  const Box banner{x, y, width, height};
  sheet.add(Rectangle{banner, {rgb(0x1E3F8F), rgb(0xFCFCFA), 3}, height / 2});
  sheet.add(bold_label(centre(banner), sheet(shout), text_size, rgb(0xFCFCFA)));
}

// The cop and the robber share a cell, so they stand side by side on a burst, large enough to be seen.
void add_catch(Sheet& sheet, const Grid& grid, const Lattice& lattice) {
  const double size = std::max(lattice.tile_size(), 70.0);
  const Point reach{0.95 * size, 0.62 * size};
  const Box& board = lattice.box;
  const auto inside = [](double value, double low, double high) {
    return low < high ? std::clamp(value, low, high) : (low + high) / 2;
  };
  const Point cell = lattice.middle(grid.focus);
  const Point at{inside(cell.x, board.x + reach.x, right(board) - reach.x),
                 inside(cell.y, board.y + reach.y, bottom(board) - reach.y)};
  Path burst = starburst(at, reach.x);
  for (Point& point : burst.points) point.y = at.y + (point.y - at.y) * reach.y / reach.x;
  Grid bystanders = grid;
  std::erase_if(bystanders.pieces, [&](const Piece& piece) { return piece.spot == grid.focus; });
  add_shout(sheet, grid.shout, board, {at.x - reach.x, at.y - reach.y - 6, 2 * reach.x, 2 * reach.y + 12});
  sheet.add(std::move(burst));
  add_people(sheet, bystanders, lattice);
  const Point side{(cell.x < at.x ? 0.34 : -0.34) * size, 0};
  for (const Piece& piece : grid.pieces) {
    if (piece.spot != grid.focus) continue;
    const Point place = is_cop(piece) ? at + side : at - side;
    sheet.add(hopping(person(piece, sheet(piece.mark), place, 0.82 * size), piece, lattice, place, 0));
    if (!is_cop(piece)) continue;
    const Point over = at - side;
    const auto above = [&](double tiles) { return over - Point{0, tiles * size}; };
    sheet.add(travelling(cage(over, 0.82 * size),
                         piece.trail.empty()
                             ? std::vector<Point>{}
                             : std::vector{above(0.9), above(0.8), above(0.5), over, above(0.1), over},
                         0.09));
  }
}

// The people in a row, each beside what he is called.
void add_people_legend(Sheet& sheet, const Grid& grid) {
  constexpr double size = 40;
  constexpr double gap = 9;
  std::vector<std::pair<Piece, std::string>> cast;
  double width = 0;
  for (const LegendEntry& entry : grid.legend) {
    for (const Piece& piece : grid.pieces) {
      if (piece.mark != entry.mark) continue;
      cast.emplace_back(
          Piece{.mark = piece.mark, .colour = piece.colour, .character = {piece.character.role}},
          sheet(entry.label));
      width += size + 3 * gap + text_width(cast.back().second, type::tick);
    }
  }
  sheet.take(gap);
  Point at{(Sheet::width - width) / 2 + gap, centre(sheet.take(size)).y};
  for (const auto& [piece, label] : cast) {
    const Box swatch{at.x, at.y - size / 2, size, size};
    sheet.add(Rectangle{swatch, {rgb(0xDDE2E6)}, 8});
    sheet.add(person(piece, sheet(piece.mark), centre(swatch), 0.9 * size));
    sheet.add(Label{{right(swatch) + gap, at.y}, label, type::tick, palette::ink, Label::Anchor::start});
    at.x += size + 3 * gap + text_width(label, type::tick);
  }
}

}  // namespace

Drawing draw_street(const Grid& grid, Language language) {
  Sheet sheet(grid.title, language);
  const Lattice lattice = place_tiles(sheet, grid, 0);
  sheet.take(kerb_width);
  sheet.add(Rectangle{grown(lattice.box, kerb_width), {kerb_colour}, kerb_width});
  add_fills(sheet, grid, lattice);
  if (lattice.tile_size() >= smallest_person) add_walls(sheet, grid, lattice);
  add_signposts(sheet, grid, lattice);
  if (grid.shout.empty()) {
    add_people(sheet, grid, lattice);
  } else {
    add_catch(sheet, grid, lattice);
  }
  add_arrows(sheet, grid, lattice);
  add_targets(sheet, grid, lattice);
  if (lattice.tile_size() >= smallest_person) {
    add_people_legend(sheet, grid);
  } else {
    add_keys(sheet, grid, Swatch::disc);
  }
  return std::move(sheet).finish();
}

}  // namespace recreo
