#include "scene/lettering.hpp"

#include <algorithm>
#include <array>

#include "text/strings.hpp"

namespace recreo {
namespace {

struct LetterGroup {
  std::u32string_view letters;
  double width;
  double bold_width;
};

// DejaVu Sans, in ems: each group has the width of its widest member.
constexpr std::array letter_widths{LetterGroup{U"ijlíIJÍ' ,.·\u00A0\u202F", 0.32, 0.39},
                                   LetterGroup{U"frt:;/()[]-!¡", 0.42, 0.50},
                                   LetterGroup{U"cszL?¿\"", 0.56, 0.64},
                                   LetterGroup{U"0123456789", 0.64, 0.70},
                                   LetterGroup{U"abdeghknopquvxyáéóúüñEFPSTYÉ«»", 0.64, 0.74},
                                   LetterGroup{U"ABCDGHKNOQRUVXZÁÓÚÑ", 0.79, 0.86},
                                   LetterGroup{U"w+−×=<>≥≤→←#", 0.84, 0.93}};
constexpr LetterGroup any_other{U"", 1.0, 1.11};

std::vector<std::string> filled_lines(std::string_view text, double width, double size, bool bold) {
  std::vector<std::string> lines;
  for (const std::string_view word : words(text)) {
    const std::string longer = lines.empty() ? "" : lines.back() + " " + std::string(word);
    if (!lines.empty() && text_width(longer, size, bold) <= width) {
      lines.back() = longer;
    } else {
      lines.emplace_back(word);
    }
  }
  return lines;
}

}  // namespace

double text_width(std::string_view text, double size, bool bold) {
  double ems = 0;
  for (const char32_t letter : code_points(text)) {
    const auto found = std::find_if(
        letter_widths.begin(), letter_widths.end(),
        [&](const LetterGroup& group) { return group.letters.find(letter) != std::u32string_view::npos; });
    const LetterGroup& group = found == letter_widths.end() ? any_other : *found;
    ems += bold ? group.bold_width : group.width;
  }
  return ems * size;
}

double size_to_fit(std::string_view text, double width, double size, bool bold) {
  const double natural = text_width(text, size, bold);
  return natural <= width ? size : size * width / natural;
}

Label fitted(Label label, double width) {
  label.size = size_to_fit(label.text, width, label.size, label.bold);
  return label;
}

std::vector<std::string> wrapped(std::string_view text, double width, double size, bool bold) {
  std::vector<std::string> lines = filled_lines(text, width, size, bold);
  while (lines.size() > 1 && width > size) {
    width -= size;
    std::vector<std::string> narrower = filled_lines(text, width, size, bold);
    if (narrower.size() > lines.size()) break;
    lines = std::move(narrower);
  }
  return lines;
}

Box bounds(const Label& label) {
  const double span = text_width(label.text, label.size, label.bold);
  const double before = span * static_cast<int>(label.anchor) / 2;
  if (label.upward) return {label.at.x - label.size / 2, label.at.y + before - span, label.size, span};
  return {label.at.x - before, label.at.y - label.size / 2, span, label.size};
}

}  // namespace recreo
