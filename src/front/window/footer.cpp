#include "front/window/footer.hpp"

#include <algorithm>

#include "scene/geometry.hpp"
#include "scene/lettering.hpp"
#include "scene/sheet.hpp"
#include "text/strings.hpp"

namespace recreo {
namespace {

constexpr Colour footer_colour = rgb(0xF1F3F6);
constexpr double text_size = 19;
constexpr double small_size = 15;
constexpr double message_height = 66;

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
  const Colour colour = footer.warns ? palette::bad : palette::soft_ink;
  for (const std::string& text : lines) {
    shapes.emplace_back(fitted({at, text, size, colour, Label::Anchor::start}, room));
    at.y += pitch;
  }
}

// A line too long for the window keeps its end, where the typing is, in sight.
std::u32string end_of(const std::string& prompt, std::size_t most_letters) {
  const std::u32string letters = code_points(prompt + "_");
  return letters.substr(letters.size() - std::min(letters.size(), most_letters));
}

// Gives the height that it took. A word that is too long for a line is set smaller.
double add_lines(std::vector<Shape>& shapes, const std::string& text, Label style, double room) {
  const double top = style.at.y;
  const double size = style.size;
  for (const std::string& line : wrapped(text, room, size, style.bold)) {
    const Point at{style.at.x, style.at.y + size * type::line_spacing / 2};
    shapes.emplace_back(fitted({at, line, size, style.colour, Label::Anchor::start, style.bold}, room));
    style.at.y += size * type::line_spacing;
  }
  return style.at.y - top;
}

// The status, the message and the prompt, from the top down. Gives where they end.
double add_words(std::vector<Shape>& shapes, const Footer& footer, const Box& room, double size) {
  constexpr std::size_t longest_prompt = 120;
  Point at{room.x, room.y};
  for (const std::string& fact : footer.status)
    at.y += add_lines(shapes, fact, {.at = at, .size = size, .bold = true}, room.width);
  if (!footer.status.empty()) at.y += size;
  at.y += size + add_lines(shapes, footer.message, {at, {}, size, footer.warns ? palette::bad : palette::ink},
                           room.width);
  if (footer.prompt.empty()) return at.y;
  return at.y + add_lines(shapes, utf8(end_of(footer.prompt, longest_prompt)),
                          {.at = at, .size = 0.85 * size, .colour = palette::soft_ink, .bold = true},
                          room.width);
}

void add_prompt(std::vector<Shape>& shapes, const std::string& prompt, double room) {
  std::u32string letters = end_of(prompt, room / 3);
  while (text_width(utf8(letters), small_size, true) > room) letters.erase(0, 1);
  const Point at{Sheet::margin, message_height + 16};
  shapes.emplace_back(fitted({at, utf8(letters), text_size, palette::ink, Label::Anchor::start, true}, room));
}

}  // namespace

std::vector<Shape> strip_shapes(const Footer& footer, double width) {
  std::vector<Shape> shapes{Rectangle{{0, 0, width, Footer::height}, {footer_colour}},
                            Rectangle{{0, 0, width, 1}, {palette::rule}}};
  const double room = width - 2 * Sheet::margin;
  add_message(shapes, footer, room);
  if (!footer.prompt.empty()) add_prompt(shapes, footer.prompt, room);
  return shapes;
}

std::vector<Shape> panel_shapes(const Footer& footer, const Box& panel) {
  const Box room = grown(panel, -0.06 * panel.width);
  const double largest = std::min(panel.height / 24, panel.width / 14);
  for (int shrinkings = 0;; ++shrinkings) {
    std::vector<Shape> shapes{Rectangle{panel, {footer_colour}},
                              Rectangle{{panel.x, panel.y, 1, panel.height}, {palette::rule}}};
    if (add_words(shapes, footer, room, largest * (1 - 0.1 * shrinkings)) <= bottom(room) || shrinkings == 5)
      return shapes;
  }
}

}  // namespace recreo
