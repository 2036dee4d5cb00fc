#include <algorithm>
#include <cstdlib>

#include "front/terminal/pictures.hpp"
#include "front/terminal/tiles.hpp"
#include "scene/layout.hpp"

namespace recreo::terminal {
namespace {

constexpr int legend_gap = 3;

// What goes around the tiles: coordinates, or the goal's posts.
Size margins_of(const Grid& grid) {
  if (grid.kind == Grid::Kind::matrix) return {width_of(std::to_string(grid.rows)) + 1, 1};
  return grid.kind == Grid::Kind::goal ? Size{4, 1} : Size{};
}

Panel entry_panel(const LegendEntry& entry, const OutputDevice& device) {
  Panel panel;
  const std::string& mark = entry.mark.in(device.language);
  const int end = panel.write(0, 0, width_of(mark) == 1 ? mark + " " : mark, lettering_on(entry.colour));
  panel.write(0, end + 1, entry.label.in(device.language));
  return panel;
}

Panel scale_panel(const HeatScale& scale, const OutputDevice& device) {
  constexpr int swatches = 8;
  Panel panel;
  int col = panel.write(0, 0, scale.title.in(device.language) + ": " + scale.low.in(device.language) + " ");
  for (int i = 0; i < swatches && device.colours != OutputDevice::Colours::none; ++i) {
    col = panel.write(0, col, " ", {.paper = heat(i / (swatches - 1.0))});
  }
  panel.write(0, col,
              (device.colours == OutputDevice::Colours::none ? "… " : " ") + scale.high.in(device.language));
  return panel;
}

std::vector<Panel> legend_of(const Grid& grid, const OutputDevice& device) {
  auto entries = mapped(grid.legend, [&](const LegendEntry& entry) { return entry_panel(entry, device); });
  for (const Arrow& arrow : grid.arrows) entries.push_back(entry_panel(arrow_entry(arrow.good), device));
  if (grid.scale) entries.push_back(scale_panel(*grid.scale, device));
  return entries;
}

Panel flowed(const std::vector<Panel>& entries, int width) {
  Panel panel;
  int col = 0;
  for (const Panel& entry : entries) {
    const bool new_row = col == 0 || col + entry.width() > width;
    if (new_row) col = 0;
    panel.paste(panel.height() - (new_row ? 0 : 1), col, entry);
    col += entry.width() + 2;
  }
  return panel;
}

// Says where each hidden piece is from the focus: "Out of sight: R ↓12 →3".
Panel out_of_sight_note(const Grid& grid, const Viewport& viewport, const OutputDevice& device) {
  const auto steps = [](int count, const char* less, const char* more) {
    return count == 0 ? "" : " " + std::string(count < 0 ? less : more) + std::to_string(std::abs(count));
  };
  const Text heading =
      has_any(grid.pieces, [&](const Piece& piece) { return !viewport.contains(piece.spot); })
          ? say("Out of sight:", "Fuera de vista:")
          : say("Part of the board is out of sight.", "Parte del tablero queda fuera de vista.");
  Panel panel;
  int col = panel.write(0, 0, heading.in(device.language), styles::quiet);
  for (const Piece& piece : grid.pieces) {
    if (viewport.contains(piece.spot)) continue;
    col = panel.write(0, col + 2, piece.mark.in(device.language), lettering_on(piece.colour));
    col = panel.write(
        0, col,
        steps(piece.spot.row - grid.focus.row, "↑", "↓") + steps(piece.spot.col - grid.focus.col, "←", "→"),
        styles::strong);
  }
  return panel;
}

void add_coordinates(Panel& panel, const Viewport& viewport, int gutter) {
  const auto [width, height] = viewport.tile;
  for (int row = 0; row < viewport.rows; ++row) {
    const std::string number = std::to_string(viewport.first.row + row + 1);
    panel.write(1 + row * height + (height - 1) / 2, gutter - 1 - width_of(number), number, styles::quiet);
  }
  const bool crowded = width_of(std::to_string(viewport.first.col + viewport.cols)) >= width;
  for (int col = 0; col < viewport.cols; ++col) {
    if (crowded && (viewport.first.col + col) % 2 == 0) continue;
    const std::string number = std::to_string(viewport.first.col + col + 1);
    panel.write(0, gutter + col * width + (width - width_of(number) + (height == 1 ? 1 : 0)) / 2, number,
                styles::quiet);
  }
}

Panel framed(const Grid& grid, const Viewport& viewport, const OutputDevice& device) {
  Panel tiles = tiles_panel(grid, viewport, device);
  if (grid.kind == Grid::Kind::track) return tiles;
  const Size margins = margins_of(grid);
  Panel panel;
  if (grid.kind == Grid::Kind::matrix) {
    panel.paste(1, margins.width, tiles);
    add_coordinates(panel, viewport, margins.width);
  } else {
    panel.fill(0, 0, {tiles.width() + margins.width, tiles.height() + 1}, {U'█'});
    panel.paste(1, margins.width / 2, tiles);
  }
  return panel;
}

Viewport around_focus(const Grid& grid, Size tile, Size room) {
  const Size margins = margins_of(grid);
  const int rows = (room.height - margins.height) / tile.height;
  const int cols = (room.width - margins.width) / tile.width;
  return {region_around(grid, grid.focus, rows, cols), tile};
}

struct TileFit {
  Size tile;
  bool legend_beside = false;
};

// The largest tiles at which the whole grid and its legend fit.
std::optional<TileFit> best_fit(const Grid& grid, const std::vector<Panel>& legend, Size room,
                                const OutputDevice& device) {
  const Panel beside = flowed(legend, 0);
  const int rows_below = flowed(legend, room.width).height();
  const Size margins = margins_of(grid);
  for (const Size tile : tile_sizes(grid, device)) {
    const Size whole{grid.cols * tile.width + margins.width, grid.rows * tile.height + margins.height};
    // Lines that scroll may be read aloud or parsed, so there the legend stays out of the board's rows.
    const bool fits_beside = device.moves_cursor && whole.width + legend_gap + beside.width() <= room.width &&
                             margins.height + beside.height() <= room.height;
    if (whole.width <= room.width && whole.height + (fits_beside ? 0 : rows_below) <= room.height)
      return TileFit{tile, fits_beside};
  }
  return std::nullopt;
}

}  // namespace

bool fits_whole(const Grid& grid, Size room, const OutputDevice& device) {
  return best_fit(grid, legend_of(grid, device), room, device).has_value();
}

Panel grid_panel(const Grid& grid, Size room, const OutputDevice& device) {
  const std::vector<Panel> legend = legend_of(grid, device);
  const Panel below = flowed(legend, room.width);
  if (const std::optional<TileFit> fit = best_fit(grid, legend, room, device)) {
    Panel panel = framed(grid, {{{}, grid.rows, grid.cols}, fit->tile}, device);
    if (fit->legend_beside) {
      panel.paste(margins_of(grid).height, panel.width() + legend_gap, flowed(legend, 0));
    } else {
      panel.add(below);
    }
    return panel;
  }
  const bool has_legend = room.height >= below.height() + 8;
  const Viewport viewport = around_focus(grid, tile_sizes(grid, device).back(),
                                         {room.width, room.height - 1 - (has_legend ? below.height() : 0)});
  Panel panel = framed(grid, viewport, device);
  if (viewport.rows < grid.rows || viewport.cols < grid.cols)
    panel.add(out_of_sight_note(grid, viewport, device));
  if (has_legend) panel.add(below);
  return panel;
}

}  // namespace recreo::terminal
