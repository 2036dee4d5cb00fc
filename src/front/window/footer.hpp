// The strip under a window's drawing, which repeats the console so that the window can be used alone.
#pragma once

#include <string>

#include "scene/drawing.hpp"

namespace recreo {

struct Footer {
  static constexpr double height = 88;  // in the units of the drawing above it

  std::string message;
  bool warns = false;
  std::string prompt{};  // with what has been typed at it
  bool operator==(const Footer&) const = default;
};

std::vector<Shape> footer_shapes(const Footer& footer, double width);

}  // namespace recreo
