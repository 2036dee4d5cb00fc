#include "scene/svg.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "scene/geometry.hpp"
#include "text/strings.hpp"

namespace recreo {
namespace {

std::string number(double value) { return fmt::format("{}", std::round(value * 100) / 100); }

// No value is a user's text, so none is escaped.
std::string attribute(std::string_view name, std::string_view value) {
  return fmt::format(" {}=\"{}\"", name, value);
}

std::string attribute(std::string_view name, double value) { return attribute(name, number(value)); }

std::string attribute(const std::string& name, Colour colour) {
  if (colour.alpha == 0) return attribute(name, "none");
  return attribute(name, fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue)) +
         (colour.alpha == 255 ? "" : attribute(name + "-opacity", colour.alpha / 255.0));
}

std::string attributes(const Paint& paint) {
  std::string fill = attribute("fill", paint.fill);
  if (paint.stroke.alpha == 0) return fill;
  return fill + attribute("stroke", paint.stroke) + attribute("stroke-width", paint.stroke_width);
}

std::string attributes(const Box& box) {
  return attribute("x", box.x) + attribute("y", box.y) + attribute("width", box.width) +
         attribute("height", box.height);
}

std::string listed(const std::vector<Point>& points) {
  std::string list;
  for (const Point point : points)
    list += (list.empty() ? "" : " ") + number(point.x) + ',' + number(point.y);
  return list;
}

Box around(const std::vector<Point>& points) {
  if (points.empty()) return {};
  Point low = points.front();
  Point high = low;
  for (const Point point : points) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  }
  return {low.x, low.y, high.x - low.x, high.y - low.y};
}

// Writes shapes from back to front. It remembers the filled areas, as only what is on bare paper gets a
// theme's class.
class ShapeWriter {
 public:
  std::string operator()(const std::vector<Shape>& shapes) {
    std::string markup;
    for (const Shape& shape : shapes)
      markup += std::visit([this](const auto& one) { return this->write(one); }, shape);
    return markup;
  }

 private:
  std::string write(const Rectangle& rectangle) {
    return "<rect" + attributes(rectangle.box) +
           (rectangle.corner > 0 ? attribute("rx", rectangle.corner) : "") +
           painted(rectangle.paint, rectangle.box);
  }

  std::string write(const Ellipse& ellipse) {
    const Point reach{ellipse.x_radius, ellipse.y_radius};
    return "<ellipse" + attribute("cx", ellipse.centre.x) + attribute("cy", ellipse.centre.y) +
           attribute("rx", reach.x) + attribute("ry", reach.y) +
           painted(ellipse.paint, around({ellipse.centre - reach, ellipse.centre + reach}));
  }

  std::string write(const Path& path) {
    return (path.paint.fill.alpha == 0 ? "<polyline" : "<polygon") +
           attribute("points", listed(path.points)) + painted(path.paint, around(path.points));
  }

  std::string write(const Label& label) {
    constexpr double half_a_capital = 0.365;
    constexpr std::array anchors{"start", "middle", "end"};
    std::string markup =
        "<text" + attribute("x", label.at.x) + attribute("y", label.at.y + half_a_capital * label.size) +
        attribute("font-size", label.size) + attribute("fill", label.colour) +
        attribute("text-anchor", anchors[static_cast<int>(label.anchor)]) + theme(label.colour, label.at);
    if (label.bold) markup += attribute("font-weight", "bold");
    if (label.upward) markup += attribute("transform", "rotate(-90," + listed({label.at}) + ")");
    return markup + '>' + markup_text(label.text) + "</text>";
  }

  std::string painted(const Paint& paint, const Box& box) {
    if (paint.fill.alpha == 0) return attributes(paint) + theme(paint.stroke, {box.x, box.y}) + "/>";
    covered_.push_back(grown(box, -0.5));  // a line along its edge is still on the paper
    return attributes(paint) + "/>";
  }

  [[nodiscard]] std::string theme(Colour colour, Point at) const {
    const char* const name = colour == palette::ink        ? "ink"
                             : colour == palette::soft_ink ? "soft-ink"
                             : colour == palette::rule     ? "rule"
                             : colour == palette::paper    ? "paper"
                                                           : nullptr;
    const auto covers = [at](const Box& box) { return contains(box, at); };
    return name == nullptr || std::any_of(covered_.rbegin(), covered_.rend(), covers)
               ? ""
               : attribute("class", name);
  }

  std::vector<Box> covered_;
};

std::string document(const Drawing& drawing, const Box& view) {
  ShapeWriter write;
  std::string markup =
      R"(<svg xmlns="http://www.w3.org/2000/svg" font-family="'DejaVu Sans', Verdana, sans-serif")"
      R"( stroke-linecap="round" stroke-linejoin="round")" +
      attribute("viewBox", listed({{view.x, view.y}, {view.width, view.height}})) +
      attribute("width", view.width) + attribute("height", view.height) + "><title>" +
      markup_text(drawing.title) + "</title><rect class=\"sheet\"" + attributes(view) +
      attribute("fill", palette::paper) + "/>" + write(drawing.shapes);
  for (const Sprite& sprite : drawing.sprites) {
    markup += "<g" + attribute("data-route", listed(sprite.route)) +
              attribute("data-seconds", sprite.seconds) + '>' + write(sprite.shapes) + "</g>";
  }
  for (const Target& target : drawing.targets) {
    markup += "<rect fill=\"none\"" + attributes(target.box) + attribute("data-answer", target.answer) + "/>";
  }
  return markup + "</svg>\n";
}

}  // namespace

std::string svg_of(const Drawing& drawing) {
  return document(drawing, {0, 0, drawing.width, drawing.height});
}

std::string board_of(const Drawing& drawing) { return document(drawing, drawing.board); }

}  // namespace recreo
