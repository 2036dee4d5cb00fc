// A picture as shapes, in one language. Cairo and the page's SVG both draw exactly this.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "scene/colour.hpp"

namespace recreo {

// In the drawing's own units, with y growing downward.
struct Point {
  double x = 0;
  double y = 0;
};

struct Box {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
};

struct Paint {
  Colour fill = palette::none;
  Colour stroke = palette::none;
  double stroke_width = 1;
};

struct Rectangle {
  Box box;
  Paint paint;
  double corner = 0;
};

struct Ellipse {
  Point centre;
  double x_radius = 0;
  double y_radius = 0;
  Paint paint;
};

// Straight segments with round joins and ends. A path with a fill is closed.
struct Path {
  std::vector<Point> points;
  Paint paint;
};

// One line of DejaVu Sans, or the nearest sans-serif font. `at` is at half the height of a capital.
struct Label {
  enum class Anchor { start, middle, end };

  Point at;
  std::string text;
  double size = 14;
  Colour colour = palette::ink;
  Anchor anchor = Anchor::middle;
  bool bold = false;
  bool upward = false;  // turned to read from the bottom up
};

using Shape = std::variant<Rectangle, Ellipse, Path, Label>;

// Shapes that have just moved, given where they came to rest. A front end that animates first shifts them by
// each offset of `route` in turn, spending the same time on each leg; the last offset is (0, 0).
struct Sprite {
  std::vector<Shape> shapes;
  std::vector<Point> route{};
  double seconds = 0;
};

// A click inside `box` types `answer`.
struct Target {
  Box box;
  std::string answer;
};

struct Drawing {
  double width = 0;
  double height = 0;
  std::string title;
  std::vector<Shape> shapes;    // back to front, on palette::paper
  std::vector<Sprite> sprites;  // over the shapes
  std::vector<Target> targets;
  Box board{};  // without the title, axes and legend
};

}  // namespace recreo
