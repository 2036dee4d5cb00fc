#include "front/terminal/tiles.hpp"

#include <algorithm>

namespace recreo::terminal {
namespace {

using Pieces = std::vector<const Piece*>;

// One tile's place in a panel.
struct TileArea {
  Panel& panel;
  int top;
  int left;
  Size size;

  void paint(Colour fill, char32_t letter = U' ') const {
    panel.fill(top, left, size, {letter, lettering_on(fill)});
  }
  void write(int row, int col, std::string_view text, Style style) const {
    panel.write(top + row, left + col, text, style);
  }
  void centre(std::string_view text, Style style) const {
    write((size.height - 1) / 2, (size.width - width_of(text) + (size.height == 1 ? 1 : 0)) / 2, text, style);
  }
};

int widest(const Grid& grid, auto text_of) {
  int width = 0;
  for (const Tile& tile : grid.tiles) width = std::max(width, width_of(text_of(tile)));
  return width;
}

// A character is about twice as high as it is wide.
std::vector<Size> cell_sizes(const Grid& grid, const OutputDevice& device) {
  const int note = widest(grid, [](const Tile& tile) { return tile.note; });
  if (note < 2 && device.moves_cursor) return {{6, 3}, {4, 2}, {2, 1}};
  return {{6, 3}, {4, 2}, {std::max(note + 1, 3), 1}, {2, 1}};
}

// With eight colours or none, a line is drawn between tiles.
int edge_width(const OutputDevice& device) { return device.colours <= OutputDevice::Colours::basic ? 1 : 0; }

std::vector<Size> square_sizes(const Grid& grid, const OutputDevice& device) {
  const int edge = edge_width(device);
  const int text = widest(grid, [](const Tile& tile) { return tile.caption + tile.note; });
  const int least = std::max(text, static_cast<int>(grid.pieces.size())) + 1;
  return {{least + 5, 3}, {std::max(least + 1 + edge, 7), 2}, {least + 1 + edge, 1}, {least, 1}};
}

void draw_cell(const TileArea& area, const Tile& tile, bool darker, const Pieces& pieces,
               const OutputDevice& device) {
  if (!pieces.empty()) {
    area.paint(pieces.back()->colour);
    // A move onto a piece keeps its arrow, except among lines that scroll, which may be parsed.
    const std::string& mark = pieces.back()->mark.in(device.language);
    const bool with_note = device.moves_cursor && width_of(tile.note + mark) <= area.size.width;
    area.centre(with_note ? tile.note + mark : mark, lettering_on(pieces.back()->colour));
    return;
  }
  if (tile.glyph == '#' && device.colours <= OutputDevice::Colours::basic) {
    area.paint(tile.fill, U'#');
    if (area.size.width == 3) area.write(0, 0, " ", lettering_on(tile.fill));  // clear of a number beside it
    return;
  }
  // A chequer pattern stands in for grid lines, and shows the parity on which the game turns.
  const bool is_blank = (tile.glyph == '.' || tile.glyph == ':') && tile.note.empty();
  const bool chequered = is_blank && device.colours > OutputDevice::Colours::basic;
  const Colour fill = chequered && darker ? blend(tile.fill, palette::good, 0.2) : tile.fill;
  area.paint(fill);
  if (chequered) return;
  // In one row, a number needs a gap from its neighbour's.
  const bool note_fits = !tile.note.empty() && width_of(tile.note) < area.size.width;
  Style style = lettering_on(fill);
  style.bold = !is_blank;
  area.centre(note_fits ? tile.note : std::string(1, tile.glyph), style);
}

void draw_square(const TileArea& area, const Tile& tile, const Pieces& pieces, const OutputDevice& device) {
  const auto [width, height] = area.size;
  const int edge = edge_width(device);
  Style plain = lettering_on(tile.fill);
  plain.bold = false;
  area.paint(tile.fill);
  area.panel.fill(area.top, area.left, {edge, height}, {U'│', plain});
  area.write(0, edge, tile.caption, plain);
  const int gap = tile.note.find_first_of("0123456789") == 0 ? 1 : 0;  // two numbers must not run together
  const int note_col =
      height == 1 ? edge + width_of(tile.caption) + gap : width - width_of(tile.note) - 1 + edge;
  area.write(0, note_col, tile.note, lettering_on(tile.fill));

  const int count = static_cast<int>(pieces.size());
  const bool roomy = height > 1 && 3 * count <= width - edge;
  const int taken = (roomy ? 3 : 1) * count;
  // In one row a token follows its own number, or it would seem to be on the next square.
  int col =
      height == 1 ? std::min(note_col + width_of(tile.note), width - taken) : (width + edge - taken) / 2;
  for (const Piece* piece : pieces) {
    const std::string& mark = piece->mark.in(device.language);
    const std::string token = !roomy                                          ? mark
                              : device.colours == OutputDevice::Colours::none ? "(" + mark + ")"
                                                                              : " " + mark + " ";
    area.write(height / 2, col, token, lettering_on(piece->colour));
    col += width_of(token);
  }
}

void draw_zone(const TileArea& area, const Tile& tile, const Pieces& pieces, const OutputDevice& device) {
  const auto [width, height] = area.size;
  area.paint(tile.fill);
  if (edge_width(device) > 0) {
    area.panel.fill(area.top, area.left, {1, height}, {U':', lettering_on(tile.fill)});
    area.panel.fill(area.top, area.left, {width, 1}, {U'.', lettering_on(tile.fill)});
  }
  area.write(0, 1, tile.caption, lettering_on(tile.fill));
  constexpr int art_width = 3;
  const int room = height > 3 ? art_width + 1 : 2;
  int col = std::max(3, (width - room * static_cast<int>(pieces.size()) + 1) / 2);
  for (const Piece* piece : pieces) {
    const std::vector<std::string> art = height > 3 ? piece->art : std::vector<std::string>{"@"};
    int row = (height - static_cast<int>(art.size()) + (height > 1 ? 1 : 0)) / 2;
    for (std::string line : art) {
      const std::size_t at = line.find('@');
      const bool has_mark = at != line.npos;
      if (has_mark) line.replace(at, 1, piece->mark.in(device.language));
      area.write(row++, col, line,
                 has_mark ? lettering_on(piece->colour) : Style{piece->colour, tile.fill, true});
    }
    col += room;
  }
}

Tile with_arrows(const Grid& grid, Spot spot, Language language) {
  for (const Arrow& arrow : grid.arrows) {
    if (arrow.to != spot) continue;
    const LegendEntry entry = arrow_entry(arrow.good);
    return {.fill = entry.colour, .note = entry.mark.in(language), .glyph = entry.mark.in(language)[0]};
  }
  return grid.at(spot);
}

}  // namespace

std::vector<Size> tile_sizes(const Grid& grid, const OutputDevice& device) {
  if (grid.kind == Grid::Kind::goal) return {{22, 7}, {18, 5}, {13, 4}, {9, 2}, {7, 1}};
  std::vector<Size> sizes =
      grid.kind == Grid::Kind::track ? square_sizes(grid, device) : cell_sizes(grid, device);
  // Among lines that scroll, a row of the board is one line.
  if (!device.moves_cursor) std::erase_if(sizes, [](Size size) { return size.height > 1; });
  return sizes;
}

Panel tiles_panel(const Grid& grid, const Viewport& viewport, const OutputDevice& device) {
  Panel panel;
  for (int row = 0; row < viewport.rows; ++row) {
    for (int col = 0; col < viewport.cols; ++col) {
      const Spot spot{viewport.first.row + row, viewport.first.col + col};
      const TileArea area{panel, row * viewport.tile.height, col * viewport.tile.width, viewport.tile};
      const Tile tile = with_arrows(grid, spot, device.language);
      Pieces pieces;
      for (const Piece& piece : grid.pieces) {
        if (piece.spot == spot) pieces.push_back(&piece);
      }
      if (tile.fill == palette::none) {
        panel.fill(area.top, area.left, area.size, {});
      } else if (grid.kind == Grid::Kind::matrix) {
        draw_cell(area, tile, grid.look == Grid::Look::plain && (spot.row + spot.col) % 2 == 1, pieces,
                  device);
      } else if (grid.kind == Grid::Kind::track) {
        draw_square(area, tile, pieces, device);
      } else {
        draw_zone(area, tile, pieces, device);
      }
    }
  }
  return panel;
}

LegendEntry arrow_entry(bool good) {
  if (good) return {palette::good, verbatim("!"), say("Best move", "Mejor jugada")};
  return {palette::bad, verbatim("?"), say("Move played", "Jugada hecha")};
}

}  // namespace recreo::terminal
