// The cops and the robber of the street, each drawn to fill a tile.
#pragma once

#include <string>
#include <vector>

#include "scene/drawing.hpp"
#include "scene/picture.hpp"

namespace recreo {

// `at` is the middle of a tile that is `size` wide. A cop wears the last letter of `mark`, which is his
// number.
std::vector<Shape> person(const Piece& piece, const std::string& mark, Point at, double size);

// What drops over a robber who is caught.
std::vector<Shape> cage(Point at, double size);

}  // namespace recreo
