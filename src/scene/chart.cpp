#include "scene/layout.hpp"

#include <algorithm>
#include <cmath>

#include "scene/axis.hpp"
#include "scene/geometry.hpp"
#include "scene/legend.hpp"
#include "scene/lettering.hpp"
#include "scene/sheet.hpp"
#include "text/phrases.hpp"

namespace recreo {
namespace {

constexpr double plot_height = 320;
constexpr double tick_gap = 8;

struct Plot {
  Box box;
  double top_value = 1;
  double slot = 1;  // the width that each bar has to itself

  [[nodiscard]] double x(double bar) const { return box.x + (bar + 0.5) * slot; }
  [[nodiscard]] double y(double value) const {
    return bottom(box) - box.height * std::max(0.0, value) / top_value;
  }
};

Plot add_value_axis(Sheet& sheet, const Chart& chart) {
  const ValueAxis axis = value_axis(chart, 6);
  double widest = 0;
  for (const Text& tick : axis.ticks) widest = std::max(widest, text_width(sheet(tick), type::tick));
  const double gutter = 1.5 * type::body + widest + tick_gap;
  sheet.take(type::tick + tick_gap);  // for the value over a bar that reaches the top
  const Box band = sheet.take(plot_height);
  const Box box{band.x + gutter, band.y, band.width - gutter - tick_gap, band.height};
  const Plot plot{box, axis.top, box.width / std::max<std::size_t>(chart.bars.size(), 1)};
  for (std::size_t i = 0; i < axis.ticks.size(); ++i) {
    const double y = plot.y(i * axis.step);
    sheet.add(line({box.x, y}, {right(box), y}, palette::rule, 1));
    sheet.add(Label{
        {box.x - tick_gap, y}, sheet(axis.ticks[i]), type::tick, palette::soft_ink, Label::Anchor::end});
  }
  const Point at{band.x + type::body / 2, centre(box).y};
  sheet.add(
      fitted({.at = at, .text = sheet(axis.title), .size = type::body, .upward = true}, plot_height + 40));
  return plot;
}

Colour bar_colour(const Chart& chart) {
  return chart.curve.empty() ? palette::bar : blend(palette::bar, palette::paper, 0.4);
}

void add_bars(Sheet& sheet, const Chart& chart, const Plot& plot) {
  const Paint paint{bar_colour(chart)};
  const double floor = bottom(plot.box);
  if (plot.slot < 5) {  // gaps this fine would only shimmer
    Path outline{{{plot.box.x, floor}}, paint};
    for (std::size_t i = 0; i < chart.bars.size(); ++i) {
      for (const double side : {-0.5, 0.5})
        outline.points.push_back({plot.x(i + side), plot.y(chart.bars[i])});
    }
    outline.points.push_back({right(plot.box), floor});
    sheet.add(std::move(outline));
    return;
  }
  const double width = std::min((plot.slot < 20 ? 0.84 : 0.72) * plot.slot, 110.0);
  for (std::size_t i = 0; i < chart.bars.size(); ++i) {
    const double y = plot.y(chart.bars[i]);
    if (y < floor) sheet.add(Rectangle{{plot.x(i) - width / 2, y, width, floor - y}, paint});
  }
}

// Over every bar, or over none if one does not fit.
void add_values(Sheet& sheet, const Chart& chart, const Plot& plot) {
  std::vector<Shape> labels;
  for (std::size_t i = 0; i < chart.bars.size(); ++i) {
    const double value = chart.bars[i];
    const Text text = chart.shares      ? percent(value)
                      : is_whole(value) ? whole(std::llround(value))
                                        : decimal(value, 2);
    const Point at{plot.x(i), plot.y(value) - 0.8 * type::tick};
    const Label label = bold_label(at, sheet(text), type::tick, palette::ink);
    if (bounds(label).width > plot.slot - 4) return;
    labels.emplace_back(label);
  }
  sheet.add(std::move(labels));
}

void add_curve(Sheet& sheet, const Chart& chart, const Plot& plot) {
  Path curve{{}, pen(palette::curve, 2.5)};
  for (std::size_t i = 0; i < chart.curve.size(); ++i)
    curve.points.push_back({plot.x(i), plot.y(chart.curve[i])});
  sheet.add(curve);
  if (plot.slot < 16) return;
  for (const Point point : curve.points) sheet.add(circle(point, 5, {palette::curve, palette::paper, 1.5}));
}

void add_tick(Sheet& sheet, const Plot& plot, double x, const std::vector<std::string>& lines, double size) {
  Point at{x, bottom(plot.box)};
  sheet.add(line(at, at + Point{0, 5}, palette::soft_ink, 1));
  at.y += tick_gap + size / 2;
  for (const std::string& text : lines) {
    const double last_x = Sheet::width - 2 - text_width(text, size) / 2;
    sheet.add(Label{{std::min(x, last_x), at.y}, text, size, palette::soft_ink});
    at.y += size * type::line_spacing;
  }
}

// Returns how many lines the longest label took.
std::size_t add_bar_labels(Sheet& sheet, const Chart& chart, const Plot& plot) {
  constexpr double smallest = 14;
  double widest = 1;  // of the words
  double size = type::tick;
  for (const Text& label : chart.labels) {
    size = size_to_fit(sheet(label), plot.slot - tick_gap - 1, size);
    for (const std::string& word : wrapped(sheet(label), 0, 1))
      widest = std::max(widest, text_width(word, 1));
  }
  const auto step = static_cast<std::size_t>(std::ceil((widest * smallest + tick_gap) / plot.slot));
  const double room = step * plot.slot - tick_gap;
  if (size < smallest) size = std::min(type::tick, room / widest);  // they take more than one line
  std::size_t most_lines = 1;
  for (std::size_t i = 0; i < chart.labels.size(); i += step) {
    const std::vector<std::string> lines = wrapped(sheet(chart.labels[i]), room, size);
    add_tick(sheet, plot, plot.x(i), lines, size);
    most_lines = std::max(most_lines, lines.size());
  }
  return most_lines;
}

void add_bar_numbers(Sheet& sheet, const Chart& chart, const Plot& plot) {
  const long long end = chart.first_x + chart.x_step * static_cast<long long>(chart.bars.size());
  const double room = text_width(sheet(whole(end)), type::tick) + 2 * tick_gap;
  const long long step = std::llround(round_step(std::max(room * chart.x_step / plot.slot, 1.0)));
  for (long long number = (chart.first_x + step - 1) / step * step; number < end; number += step) {
    const double bar = (number - chart.first_x + 0.5) / chart.x_step - 0.5;
    add_tick(sheet, plot, plot.x(bar), {sheet(whole(number))}, type::tick);
  }
}

void add_bar_axis(Sheet& sheet, const Chart& chart, const Plot& plot) {
  const Box& box = plot.box;
  sheet.add(line({box.x, bottom(box)}, {right(box), bottom(box)}, palette::ink, 1.5));
  if (chart.labels.empty()) add_bar_numbers(sheet, chart, plot);
  const std::size_t lines = chart.labels.empty() ? 1 : add_bar_labels(sheet, chart, plot);
  sheet.take(tick_gap + lines * type::tick * type::line_spacing);
  const Point at{centre(box).x, centre(sheet.take(1.5 * type::body)).y};
  sheet.add(fitted({at, sheet(chart.x_title), type::body}, box.width));
}

}  // namespace

Drawing draw_chart(const Chart& chart, Language language) {
  Sheet sheet(chart.title, language);
  const Plot plot = add_value_axis(sheet, chart);
  add_bars(sheet, chart, plot);
  add_bar_axis(sheet, chart, plot);
  if (chart.curve.empty()) {
    add_values(sheet, chart, plot);
  } else {
    add_curve(sheet, chart, plot);
    add_legend(sheet, {{{bar_colour(chart), {}, chart.bars_name}},
                       {{palette::curve, {}, chart.curve_name}, Swatch::stroke}});
  }
  return std::move(sheet).finish();
}

}  // namespace recreo
