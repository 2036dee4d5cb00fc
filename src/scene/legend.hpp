// What a picture's colours mean, set under it.
#pragma once

#include <vector>

#include "scene/picture.hpp"
#include "scene/sheet.hpp"

namespace recreo {

enum class Swatch { square, disc, stroke };

struct LegendKey {
  LegendEntry entry;
  Swatch swatch = Swatch::square;
};

void add_legend(Sheet& sheet, const std::vector<LegendKey>& keys);
void add_heat_scale(Sheet& sheet, const HeatScale& scale);

}  // namespace recreo
