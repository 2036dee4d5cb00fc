// A grid's tiles and pieces in characters.
#pragma once

#include <vector>

#include "front/terminal/output_device.hpp"
#include "front/terminal/panel.hpp"
#include "scene/picture.hpp"

namespace recreo::terminal {

// The sizes at which the tiles are legible, largest first.
std::vector<Size> tile_sizes(const Grid& grid, const OutputDevice& device);

// The part of a grid that is in sight, and the size of each tile.
struct Viewport : Region {
  Size tile;
};

Panel tiles_panel(const Grid& grid, const Viewport& viewport, const OutputDevice& device);

// What stands for an arrow, on the tile that it points to and in the legend.
LegendEntry arrow_entry(bool good);

}  // namespace recreo::terminal
