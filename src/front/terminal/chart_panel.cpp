#include <algorithm>
#include <cmath>
#include <numeric>

#include "front/terminal/pictures.hpp"
#include "scene/axis.hpp"
#include "text/phrases.hpp"

namespace recreo::terminal {
namespace {

constexpr int tallest = 16;
constexpr int widest_slot = 12;
constexpr Style bar_style{.ink = rgb(0x4A8FE7)};
constexpr Style curve_style{.ink = palette::curve, .bold = true};

// The mean of each `together` values in turn, for a chart that has more bars than the terminal has columns.
std::vector<double> merged(const std::vector<double>& values, std::size_t together) {
  std::vector<double> means;
  for (std::size_t at = 0; at < values.size(); at += together) {
    const std::size_t count = std::min(together, values.size() - at);
    means.push_back(std::accumulate(&values[at], &values[at] + count, 0.0) / count);
  }
  return means;
}

struct Plot {
  Panel panel;
  int left = 0;
  int floor = 0;              // the row of the horizontal axis
  bool curve_beside = false;  // the curve's marks would hide the tops of thin bars
  int slot = 1;               // the columns that each bar has to itself
  double row_value = 1;

  [[nodiscard]] int bar_width() const { return slot - (slot > 5 ? 2 : slot > 2 || curve_beside ? 1 : 0); }
  [[nodiscard]] int col_of(int bar) const { return left + bar * slot + (slot - bar_width()) / 2; }
  [[nodiscard]] int centred(int bar, std::string_view text) const {
    return col_of(bar) + (bar_width() - width_of(text)) / 2;
  }
};

// Gives the rows that the bar takes.
int add_bar(Plot& plot, int bar, double value, const OutputDevice& device) {
  const double rows = value / plot.row_value;
  const int eighths = static_cast<int>(device.unicode ? std::lround(8 * rows) : 8 * std::lround(rows));
  const int full = eighths / 8;
  plot.panel.fill(plot.floor - full, plot.col_of(bar), {plot.bar_width(), full}, {U'█', bar_style});
  if (eighths % 8 == 0) return full;
  plot.panel.fill(plot.floor - full - 1, plot.col_of(bar), {plot.bar_width(), 1},
                  {static_cast<char32_t>(U'▁' + eighths % 8 - 1), bar_style});
  return full + 1;
}

void add_bars(Plot& plot, const Chart& chart, const std::vector<double>& bars, const OutputDevice& device) {
  const std::vector<std::string> values = mapped(bars, [&](double value) {
    return (chart.shares ? percent(value) : whole(std::llround(value))).in(device.language);
  });
  const auto is_too_wide = [&](const std::string& value) { return width_of(value) >= plot.slot; };
  const bool values_fit = chart.curve.empty() && !has_any(values, is_too_wide);
  for (int bar = 0; bar < std::ssize(bars); ++bar) {
    const int rows = add_bar(plot, bar, bars[bar], device);
    if (values_fit)
      plot.panel.write(plot.floor - rows - 1, plot.centred(bar, values[bar]), values[bar], styles::strong);
  }
}

void add_curve(Plot& plot, const std::vector<double>& curve) {
  for (int bar = 0; bar < std::ssize(curve); ++bar) {
    const int rows = std::max(1, static_cast<int>(std::ceil(curve[bar] / plot.row_value - 1e-6)));
    plot.panel.write(plot.floor - rows,
                     plot.curve_beside ? plot.col_of(bar) + plot.bar_width() : plot.centred(bar, "o"), "o",
                     curve_style);
  }
}

// Writes as many labels as fit without touching.
void add_bar_labels(Plot& plot, const Chart& chart, int together, int bars, const OutputDevice& device) {
  const auto label = [&](int bar) {
    const int index = bar * together;
    return (chart.labels.empty() ? whole(chart.first_x + index * chart.x_step) : chart.labels[index])
        .in(device.language);
  };
  const int gap = chart.labels.empty() && plot.slot < 3 ? 3 : 1;
  int free_col = 0;
  for (int bar = 0; bar < bars; ++bar) {
    const std::string text = label(bar);
    const int col = plot.centred(bar, text);
    if (col < free_col) continue;
    plot.panel.write(plot.floor, plot.centred(bar, "o"), "┬", styles::quiet);
    free_col = plot.panel.write(plot.floor + 1, col, text) + gap;
  }
}

}  // namespace

Panel chart_panel(const Chart& chart, Size room, const OutputDevice& device) {
  constexpr int rows_around = 5;  // two titles, the values, the axis and its labels
  const int rows = std::clamp(room.height - rows_around, 2, tallest);
  const ValueAxis axis = value_axis(chart, std::clamp(rows - 1, 1, 6));
  const int step_rows = std::max(1, static_cast<int>(rows * axis.step / axis.top));
  const double row_value = axis.step / step_rows;
  int gutter = 0;
  for (const Text& tick : axis.ticks) gutter = std::max(gutter, width_of(tick.in(device.language)) + 1);

  const int width = std::max(1, room.width - gutter - 4);
  const int most_bars = std::max(1, chart.curve.empty() ? width : width / 2);
  const int together = std::max(1, (static_cast<int>(chart.bars.size()) + most_bars - 1) / most_bars);
  const std::vector<double> bars = merged(chart.bars, together);
  const int count = static_cast<int>(bars.size());
  const int slot = std::min(width / std::max(count, 1), widest_slot);
  Plot plot{.left = gutter + 1,
            .floor = static_cast<int>(std::ceil(axis.top / row_value - 1e-6)) + 2,
            .curve_beside = !chart.curve.empty() && slot <= 3,
            .slot = slot,
            .row_value = row_value};

  Panel& panel = plot.panel;
  const int title_end = panel.write(0, 0, axis.title.in(device.language), styles::quiet);
  panel.fill(1, gutter, {1, plot.floor - 1}, {U'│', styles::quiet});
  panel.fill(plot.floor, plot.left, {count * plot.slot, 1}, {U'─', styles::quiet});
  for (int step = 0; step < std::ssize(axis.ticks); ++step) {
    const std::string tick = axis.ticks[step].in(device.language) + (step == 0 ? " └" : " ┤");
    panel.write(plot.floor - step * step_rows, plot.left - width_of(tick), tick, styles::quiet);
  }
  add_bars(plot, chart, bars, device);
  add_curve(plot, merged(chart.curve, together));
  add_bar_labels(plot, chart, together, count, device);
  const std::string& x_title = chart.x_title.in(device.language);
  panel.write(plot.floor + 2, plot.left + (count * plot.slot - width_of(x_title)) / 2, x_title,
              styles::quiet);
  if (!chart.curve.empty()) {
    int col =
        panel.write(0, panel.write(0, title_end + 4, "█ ", bar_style), chart.bars_name.in(device.language));
    col = panel.write(0, col + 2, "o ", curve_style);
    panel.write(0, col, chart.curve_name.in(device.language));
  }
  return std::move(panel);
}

}  // namespace recreo::terminal
