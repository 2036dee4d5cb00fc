// Pieces as round tokens, and how they move.
#pragma once

#include <string>
#include <vector>

#include "scene/tiles.hpp"

namespace recreo {

// A sprite that moves through `stops`. `shapes` are given as they stand at the last stop.
Sprite travelling(std::vector<Shape> shapes, const std::vector<Point>& stops, double seconds_per_leg);

// The middles of a piece's trail, then of its own tile.
std::vector<Point> stops_of(const Piece& piece, const Lattice& lattice);

std::vector<Shape> token(const std::string& mark, Colour colour, Point at, double radius);

// A piece whose tile has no room for its mark carries it on a flag, which also makes it easy to find.
class PieceFlags {
 public:
  PieceFlags(const Grid& grid, const Lattice& lattice);

  // Places the flag clear of the pieces, the arrows, a track's notes and the flags raised so far.
  std::vector<Shape> raise(const Piece& piece, const std::string& mark);

 private:
  [[nodiscard]] Point free_place_near(Point piece) const;

  Lattice lattice_;
  std::vector<Point> taken_;
  std::vector<Point> flags_;
};

}  // namespace recreo
