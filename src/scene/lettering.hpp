// Text is placed before any font is at hand, so its width is estimated, a little on the wide side.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "scene/drawing.hpp"

namespace recreo {

// In a drawing as wide as a Sheet, these can still be read on a phone.
namespace type {

constexpr double title = 25;
constexpr double body = 19;
constexpr double tick = 17;
constexpr double smallest = 9;
constexpr double line_spacing = 1.25;

}  // namespace type

double text_width(std::string_view text, double size, bool bold = false);

// The largest size, up to `size`, at which `text` is no wider than `width`.
double size_to_fit(std::string_view text, double width, double size, bool bold = false);

// The same label, in smaller letters if it is wider than `width`.
Label fitted(Label label, double width);

// As few lines as fit `width`, of about equal length. A word is never split.
std::vector<std::string> wrapped(std::string_view text, double width, double size, bool bold = false);

// The room that a label takes.
Box bounds(const Label& label);

}  // namespace recreo
