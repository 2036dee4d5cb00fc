#include "grade/comparing/figures.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdlib>

#include "text/lists.hpp"

namespace recreo::grade {
namespace {

double tamed(double value) { return std::isnan(value) ? 0 : std::clamp(value, -1e9, 1e9); }

Text title_or(const FigureStyle& style, const Text& usual) {
  return style.title.empty() ? usual : style.title;
}

Grid colour_map(const Matrix& matrix, const FigureStyle& style) {
  constexpr int widest_with_numbers = 14;
  const std::vector<double> values = mapped(matrix.values, tamed);
  const std::vector<double>& ends = style.limits.empty() ? values : style.limits;
  const auto [least, most] = std::minmax_element(ends.begin(), ends.end());
  Grid grid{.title = title_or(style, say("The program's figure", "La figura del programa")),
            .rows = matrix.rows,
            .cols = matrix.cols};
  // Near values, such as 53 and 60, have colours that are hard to tell apart.
  const bool has_numbers = std::max(matrix.rows, matrix.cols) <= widest_with_numbers;
  for (const double value : values) {
    const double share = *most > *least ? std::clamp((value - *least) / (*most - *least), 0.0, 1.0) : 0.5;
    grid.tiles.push_back({.fill = jet(share),
                          .note = has_numbers ? fmt::format("{:.3g}", value) : "",
                          .glyph = ".:-=+*%#@"[std::lround(share * 8)]});
  }
  return grid;
}

}  // namespace

void FigureStyle::apply(const Styling& styling) {
  const std::vector<Text> texts = mapped(styling.texts, verbatim);
  const auto number = [](const std::string& text) { return tamed(std::strtod(text.c_str(), nullptr)); };
  if (styling.part == Styling::Part::title) title = joined(texts, " ");
  if (styling.part == Styling::Part::x_title) x_title = joined(texts, " ");
  if (styling.part == Styling::Part::y_title) y_title = joined(texts, " ");
  if (styling.part == Styling::Part::ticks) ticks = texts;
  if (styling.part == Styling::Part::limits)
    limits = texts.size() == 2 ? mapped(styling.texts, number) : std::vector<double>{};
}

std::optional<Picture> figure_in(const Event& event, std::size_t most_values, const FigureStyle& style) {
  const auto fits = [&](const std::vector<double>& values) {
    return !values.empty() && values.size() <= most_values;
  };
  if (const auto* matrix = std::get_if<Matrix>(&event); matrix != nullptr && fits(matrix->values))
    return colour_map(*matrix, style);
  if (const auto* bars = std::get_if<Bars>(&event); bars != nullptr && fits(bars->heights)) {
    return Chart{.title = title_or(style, say("The program's bars", "Las barras del programa")),
                 .x_title = style.x_title,
                 .y_title = style.y_title,
                 .bars = mapped(bars->heights, tamed),
                 .labels = style.ticks.size() == bars->heights.size() ? style.ticks : std::vector<Text>{},
                 .first_x = 1};
  }
  return std::nullopt;
}

}  // namespace recreo::grade
