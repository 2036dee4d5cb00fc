// A drawing in the making, filled from the top down. All have one width, so that text has one size.
#pragma once

#include <string>
#include <vector>

#include "scene/drawing.hpp"
#include "text/text.hpp"

namespace recreo {

class Sheet {
 public:
  static constexpr double width = 640;
  static constexpr double margin = 14;
  static constexpr double inner_width = width - 2 * margin;
  static constexpr double title_height = 56;

  // `corner` is a width to keep free at the right of the title, which is then aligned left and not centred.
  Sheet(const Text& title, Language language, double corner = 0);

  [[nodiscard]] const std::string& operator()(const Text& text) const { return text.in(language_); }

  // The next `height` of the sheet, between the margins.
  Box take(double height);

  void set_board(const Box& box) { drawing_.board = box; }
  void add(Shape shape);
  void add(std::vector<Shape> shapes);
  void add(Sprite sprite);  // one that has no route is only its shapes
  void add(Target target) { drawing_.targets.push_back(std::move(target)); }

  Drawing finish() &&;

 private:
  Language language_;
  Drawing drawing_;
};

}  // namespace recreo
