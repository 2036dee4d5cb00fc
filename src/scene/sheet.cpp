#include "scene/sheet.hpp"

#include <algorithm>
#include <cmath>

#include "scene/geometry.hpp"
#include "scene/lettering.hpp"

namespace recreo {

Sheet::Sheet(const Text& title, Language language, double corner)
    : language_(language), drawing_{width, margin / 2, title.in(language)} {
  // One line or two take the same height, so that a board stays put while its title changes.
  const double room = inner_width - corner;
  const double size = std::max(size_to_fit(drawing_.title, room, type::title, true), type::body + 1);
  const std::vector<std::string> lines = wrapped(drawing_.title, room + 0.01, size, true);
  const double pitch = size * type::line_spacing;
  const Box band = take(lines.empty() && corner == 0 ? margin : std::max(title_height, pitch * lines.size()));
  Point at{corner > 0 ? band.x : width / 2, centre(band).y - pitch * (lines.size() - 1.0) / 2};
  for (const std::string& text : lines) {
    add(fitted(
        {at, text, size, palette::ink, corner > 0 ? Label::Anchor::start : Label::Anchor::middle, true},
        room));
    at.y += pitch;
  }
}

Box Sheet::take(double height) {
  const Box band{margin, drawing_.height, inner_width, height};
  drawing_.height += height;
  return band;
}

void Sheet::add(Shape shape) { drawing_.shapes.push_back(std::move(shape)); }

void Sheet::add(std::vector<Shape> shapes) {
  for (Shape& shape : shapes) add(std::move(shape));
}

void Sheet::add(Sprite sprite) {
  if (sprite.route.empty()) {
    add(std::move(sprite.shapes));
  } else {
    drawing_.sprites.push_back(std::move(sprite));
  }
}

Drawing Sheet::finish() && {
  drawing_.height = std::ceil(drawing_.height + margin);
  return std::move(drawing_);
}

}  // namespace recreo
