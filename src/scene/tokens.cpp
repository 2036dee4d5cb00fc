#include "scene/tokens.hpp"

#include <limits>
#include <numbers>

#include "scene/lettering.hpp"

namespace recreo {
namespace {

constexpr double flag_radius = 14;

bool passes_over(Point from, Point to, Point flag) {
  const Point nearest = from + heading(from, to) * std::min(length(flag - from), length(to - from));
  return length(nearest - flag) < 0.8 * flag_radius;
}

}  // namespace

Sprite travelling(std::vector<Shape> shapes, const std::vector<Point>& stops, double seconds_per_leg) {
  constexpr double longest = 1.8;
  Sprite sprite{std::move(shapes)};
  if (stops.size() < 2) return sprite;
  for (const Point stop : stops) sprite.route.push_back(stop - stops.back());
  sprite.seconds = std::min(seconds_per_leg * (stops.size() - 1), longest);
  return sprite;
}

std::vector<Point> stops_of(const Piece& piece, const Lattice& lattice) {
  return mapped(piece.trail + std::vector{piece.spot}, [&](Spot spot) { return lattice.middle(spot); });
}

std::vector<Shape> token(const std::string& mark, Colour colour, Point at, double radius) {
  return {circle(at + Point{0, 0.1 * radius}, 1.08 * radius, {rgb(0, 70)}),
          circle(at, 0.93 * radius, {colour, palette::paper, 0.15 * radius}),
          fitted(bold_label(at, mark, 1.15 * radius, ink_on(colour)), 1.4 * radius)};
}

PieceFlags::PieceFlags(const Grid& grid, const Lattice& lattice) : lattice_(lattice) {
  for (const Piece& piece : grid.pieces) taken_.push_back(lattice.middle(piece.spot));
  if (grid.kind == Grid::Kind::track && caption_size(grid, lattice) >= type::smallest) {
    for_each_tile(grid, [&](Spot spot, const Tile& tile) {
      if (!tile.note.empty()) taken_.push_back(lattice.middle(spot) + Point{0.1, -0.1} * lattice.tile_size());
    });
  }
  for (const Arrow& arrow : grid.arrows) {
    const Point from = lattice.middle(arrow.from);
    taken_.push_back(from + heading(from, lattice.middle(arrow.to)) * (1.5 * flag_radius));
  }
}

std::vector<Shape> PieceFlags::raise(const Piece& piece, const std::string& mark) {
  const Point foot = lattice_.middle(piece.spot);
  const Point flag = free_place_near(foot);
  taken_.push_back(flag);
  flags_.push_back(flag);
  std::vector<Shape> shapes = token(mark, piece.colour, flag, flag_radius);
  shapes.insert(shapes.begin(), line(foot, flag, piece.colour, 2));
  return shapes;
}

Point PieceFlags::free_place_near(Point piece) const {
  constexpr int directions = 16;
  constexpr int rings = 4;
  constexpr double clearance = 2 * flag_radius + 2;
  const Box inside = grown(lattice_.box, -flag_radius);
  Point best = piece;
  double most_room = -std::numeric_limits<double>::infinity();
  for (int i = 0; i < rings * directions; ++i) {
    const int ring = i / directions;
    const Point place = piece + polar((i - 2) * 2 * std::numbers::pi / directions, 38 + ring * clearance);
    double room = contains(inside, place) ? clearance : -1;
    for (const Point other : taken_) room = std::min(room, length(place - other));
    for (const Point flag : flags_) room -= passes_over(piece, place, flag) ? 1 : 0;
    if (room > most_room) {
      best = place;
      most_room = room;
    }
  }
  return best;
}

}  // namespace recreo
