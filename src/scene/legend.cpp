#include "scene/legend.hpp"

#include <algorithm>

#include "scene/geometry.hpp"
#include "scene/lettering.hpp"

namespace recreo {
namespace {

constexpr double swatch_size = 24;
constexpr double swatch_gap = 7;
constexpr double key_gap = 18;

Label key_label(const Sheet& sheet, const LegendKey& key, Point at) {
  const Label label{at, sheet(key.entry.label), type::tick, palette::ink, Label::Anchor::start};
  return fitted(label, Sheet::inner_width - swatch_size - swatch_gap);
}

double key_width(const Sheet& sheet, const LegendKey& key) {
  return swatch_size + swatch_gap + bounds(key_label(sheet, key, {})).width;
}

void add_key(Sheet& sheet, const LegendKey& key, Point left) {
  const auto& [colour, mark, label] = key.entry;
  const Box box{left.x, left.y - swatch_size / 2, swatch_size, swatch_size};
  const Paint paint{colour, blend(colour, palette::ink, 0.3), 1};
  switch (key.swatch) {
    case Swatch::square: sheet.add(Rectangle{box, paint, 4}); break;
    case Swatch::disc: sheet.add(circle(centre(box), swatch_size / 2, paint)); break;
    case Swatch::stroke: sheet.add(line(left, left + Point{swatch_size, 0}, colour, 3)); break;
  }
  const Label sign = fitted(bold_label(centre(box), sheet(mark), 14, ink_on(colour)), swatch_size - 3);
  if (!mark.empty() && sign.size >= type::smallest) sheet.add(sign);
  sheet.add(key_label(sheet, key, {right(box) + swatch_gap, left.y}));
}

struct KeyRow {
  std::vector<LegendKey> keys;
  double width = -key_gap;
};

std::vector<KeyRow> key_rows(const Sheet& sheet, const std::vector<LegendKey>& keys, double room) {
  std::vector<KeyRow> rows;
  for (const LegendKey& key : keys) {
    const double width = key_gap + key_width(sheet, key);
    if (rows.empty() || rows.back().width + width > room) rows.emplace_back();
    rows.back().keys.push_back(key);
    rows.back().width += width;
  }
  return rows;
}

}  // namespace

void add_legend(Sheet& sheet, const std::vector<LegendKey>& keys) {
  if (keys.empty()) return;
  // Rows of about equal length, so that no key is left alone on the last.
  const std::size_t fewest = key_rows(sheet, keys, Sheet::inner_width).size();
  double room = Sheet::inner_width;
  while (room > key_gap && key_rows(sheet, keys, room - key_gap).size() == fewest) room -= key_gap;
  sheet.take(8);
  for (const KeyRow& row : key_rows(sheet, keys, room)) {
    Point at{(Sheet::width - row.width) / 2, centre(sheet.take(swatch_size + 8)).y};
    for (const LegendKey& key : row.keys) {
      add_key(sheet, key, at);
      at.x += key_width(sheet, key) + key_gap;
    }
  }
}

void add_heat_scale(Sheet& sheet, const HeatScale& scale) {
  constexpr int bands = 60;
  constexpr double width = 300;
  constexpr double end_room = (Sheet::inner_width - width) / 2 - swatch_gap;
  sheet.take(10);
  const Box ramp{(Sheet::width - width) / 2, sheet.take(18).y, width, 18};
  for (int band = 0; band < bands; ++band) {
    const double x = ramp.x + width * band / bands;
    const double reach = std::min(2 * width / bands, right(ramp) - x);  // under the next, to leave no seam
    sheet.add(Rectangle{{x, ramp.y, reach, ramp.height}, {heat(band / (bands - 1.0))}});
  }
  sheet.add(Rectangle{ramp, pen(palette::soft_ink, 1)});
  const auto add_label = [&](const Text& text, Point at, double room, Label::Anchor anchor) {
    sheet.add(fitted({at, sheet(text), type::tick, palette::ink, anchor}, room));
  };
  add_label(scale.low, {ramp.x - swatch_gap, centre(ramp).y}, end_room, Label::Anchor::end);
  add_label(scale.high, {right(ramp) + swatch_gap, centre(ramp).y}, end_room, Label::Anchor::start);
  add_label(scale.title, centre(sheet.take(28)), Sheet::inner_width, Label::Anchor::middle);
}

}  // namespace recreo
