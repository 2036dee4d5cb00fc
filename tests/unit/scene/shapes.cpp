#include "shapes.hpp"

#include <algorithm>
#include <stdexcept>

#include "scene/geometry.hpp"
#include "scene/lettering.hpp"

namespace recreo {
namespace {

std::vector<Point> extremes(const Box& box) { return {{box.x, box.y}, {right(box), bottom(box)}}; }
std::vector<Point> extremes(const Rectangle& rectangle) { return extremes(rectangle.box); }
std::vector<Point> extremes(const Path& path) { return path.points; }
std::vector<Point> extremes(const Label& label) { return extremes(bounds(label)); }
std::vector<Point> extremes(const Ellipse& ellipse) {
  const Point radii{ellipse.x_radius, ellipse.y_radius};
  return {ellipse.centre - radii, ellipse.centre + radii};
}

bool overlap(const Box& a, const Box& b) {
  return a.x < right(b) && b.x < right(a) && a.y < bottom(b) && b.y < bottom(a);
}

void find_label_faults(const std::vector<Label>& labels, std::vector<std::string>& faults) {
  std::vector<Box> boxes;
  for (const Label& label : labels) {
    const bool is_ornament = label.text == "$";  // on the robber's sack, which nobody needs to read
    if (label.size < type::smallest && !is_ornament) faults.push_back(label.text + " is too small");
    const Box box = bounds(label);
    for (std::size_t i = 0; i < boxes.size(); ++i) {
      if (overlap(box, boxes[i])) faults.push_back(labels[i].text + " overlaps " + label.text);
    }
    boxes.push_back(box);
  }
}

}  // namespace

std::vector<Shape> shapes_of(const Drawing& drawing) {
  std::vector<Shape> shapes = drawing.shapes;
  for (const Sprite& sprite : drawing.sprites)
    shapes.insert(shapes.end(), sprite.shapes.begin(), sprite.shapes.end());
  return shapes;
}

std::vector<std::string> texts_of(const Drawing& drawing) {
  std::vector<std::string> texts;
  for (const Label& label : all<Label>(drawing)) texts.push_back(label.text);
  return texts;
}

Label label_of(const Drawing& drawing, const std::string& text) {
  for (const Label& label : all<Label>(drawing)) {
    if (label.text == text) return label;
  }
  throw std::out_of_range("no label says " + text);
}

Colour fill_at(const Drawing& drawing, Point point) {
  Colour colour = palette::paper;
  for (const Rectangle& rectangle : all<Rectangle>(drawing)) {
    if (rectangle.paint.fill != palette::none && contains(rectangle.box, point))
      colour = rectangle.paint.fill;
  }
  return colour;
}

std::vector<std::string> faults_of(const Drawing& drawing) {
  std::vector<std::string> faults;
  const Box page{0, 0, drawing.width, drawing.height};
  for (const Shape& shape : shapes_of(drawing)) {
    const std::vector<Point> points = std::visit([](const auto& one) { return extremes(one); }, shape);
    if (!std::all_of(points.begin(), points.end(), [&](Point point) { return contains(page, point); })) {
      faults.emplace_back("a shape is outside");
    }
  }
  for (const Sprite& sprite : drawing.sprites) {
    if (length(sprite.route.back()) != 0) faults.emplace_back("a sprite does not come to rest");
  }
  std::vector<Label> labels = all<Label>(drawing);
  // A flag may stand over the number of some other square, but over no other flag.
  const auto captions =
      std::stable_partition(labels.begin(), labels.end(), [](const Label& label) { return label.bold; });
  find_label_faults({labels.begin(), captions}, faults);
  find_label_faults({captions, labels.end()}, faults);
  return faults;
}

}  // namespace recreo
