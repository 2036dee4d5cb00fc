#pragma once

#include <cmath>

#include "scene/drawing.hpp"

namespace recreo {

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
constexpr Point operator*(Point point, double factor) { return {point.x * factor, point.y * factor}; }

inline double length(Point vector) { return std::hypot(vector.x, vector.y); }
inline Point polar(double angle, double radius) { return Point{std::cos(angle), std::sin(angle)} * radius; }
constexpr Point between(Point from, Point to, double share) { return from + (to - from) * share; }
constexpr Point quarter_turn(Point vector) { return {-vector.y, vector.x}; }

// Of length 1; upward if the two points are the same.
inline Point heading(Point from, Point to) {
  const double distance = length(to - from);
  return distance > 0 ? (to - from) * (1 / distance) : Point{0, -1};
}

constexpr double right(const Box& box) { return box.x + box.width; }
constexpr double bottom(const Box& box) { return box.y + box.height; }
constexpr Point centre(const Box& box) { return {box.x + box.width / 2, box.y + box.height / 2}; }
constexpr Box grown(const Box& box, double by) {
  return {box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by};
}
constexpr bool contains(const Box& box, Point point) {
  return point.x >= box.x && point.x < right(box) && point.y >= box.y && point.y < bottom(box);
}

inline Ellipse circle(Point at, double radius, Paint paint) { return {at, radius, radius, paint}; }
inline Label bold_label(Point at, std::string text, double size, Colour colour) {
  return {at, std::move(text), size, colour, Label::Anchor::middle, true};
}
constexpr Paint pen(Colour colour, double width) { return {palette::none, colour, width}; }
inline Path line(Point from, Point to, Colour colour, double width) {
  return {{from, to}, pen(colour, width)};
}

}  // namespace recreo
