// The words beside a window's drawing or under it, which repeat the console so that the window can be used
// alone.
#pragma once

#include <string>
#include <vector>

#include "scene/drawing.hpp"

namespace recreo {

struct Footer {
  static constexpr double height = 104;  // as a strip, in the units of the drawing above it

  std::string message;
  bool warns = false;
  std::string prompt{};               // with what has been typed at it
  std::vector<std::string> status{};  // only a panel has room for it
  bool operator==(const Footer&) const = default;
};

std::vector<Shape> strip_shapes(const Footer& footer, double width);

// The text is as large as the panel allows, to be read from the back of a room.
std::vector<Shape> panel_shapes(const Footer& footer, const Box& panel);

}  // namespace recreo
