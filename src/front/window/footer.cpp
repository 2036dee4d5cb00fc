#include "front/window/footer.hpp"

#include <algorithm>

#include "scene/lettering.hpp"
#include "scene/sheet.hpp"
#include "text/strings.hpp"

namespace recreo {
namespace {

constexpr double text_size = 16;
constexpr double small_size = 13;
constexpr double message_height = 54;

void add_message(std::vector<Shape>& shapes, const Footer& footer, double room) {
  constexpr std::size_t most_lines = 3;
  const double size = wrapped(footer.message, room, text_size).size() < most_lines ? text_size : small_size;
  std::vector<std::string> lines = wrapped(footer.message, room - size, size);
  if (lines.size() > most_lines) {  // the console has the rest
    lines.resize(most_lines);
    lines.back() += "…";
  }
  const double pitch = size * type::line_spacing;
  Point at{Sheet::margin, 2 + (message_height - pitch * (lines.size() - 1.0)) / 2};
  for (std::string& text : lines) {
    const double fitting = size_to_fit(text, room, size);
    shapes.emplace_back(Label{at, std::move(text), fitting, footer.warns ? palette::bad : palette::soft_ink,
                              Label::Anchor::start});
    at.y += pitch;
  }
}

// A line too long for the window keeps its end, where the typing is, in sight.
void add_prompt(std::vector<Shape>& shapes, const std::string& prompt, double room) {
  std::u32string letters = code_points(prompt + "_");
  letters.erase(0, letters.size() - std::min<std::size_t>(letters.size(), room / 3));
  while (text_width(utf8(letters), small_size, true) > room) letters.erase(0, 1);
  const std::string text = utf8(letters);
  shapes.emplace_back(Label{{Sheet::margin, message_height + 12},
                            text,
                            size_to_fit(text, room, text_size, true),
                            palette::ink,
                            Label::Anchor::start,
                            true});
}

}  // namespace

std::vector<Shape> footer_shapes(const Footer& footer, double width) {
  std::vector<Shape> shapes{Rectangle{{0, 0, width, Footer::height}, {rgb(0xF1F3F6)}},
                            Rectangle{{0, 0, width, 1}, {palette::rule}}};
  const double room = width - 2 * Sheet::margin;
  add_message(shapes, footer, room);
  if (!footer.prompt.empty()) add_prompt(shapes, footer.prompt, room);
  return shapes;
}

}  // namespace recreo
