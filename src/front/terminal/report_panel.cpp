#include <fmt/format.h>

#include <algorithm>

#include "front/terminal/pictures.hpp"

namespace recreo::terminal {
namespace {

constexpr int indent = 2;
constexpr int column_gap = 2;

bool is_number(const std::string& cell) { return cell.find_first_not_of("0123456789 .,%-+e<>") == cell.npos; }

struct Column {
  int width = 0;
  bool numbers = true;
};

// Narrows the widest text column, one character at a time, until the table fits. Columns of numbers keep
// their width.
void narrow_to(int room, std::vector<Column>& columns) {
  constexpr int narrowest = 14;
  int width = indent - column_gap;
  for (const Column& column : columns) width += column.width + column_gap;
  for (; width > room; --width) {
    const auto widest = std::ranges::max_element(
        columns, {}, [](const Column& column) { return column.numbers ? 0 : column.width; });
    if (widest == columns.end() || widest->numbers || widest->width <= narrowest) return;
    --widest->width;
  }
}

Panel table_panel(const Table& table, const OutputDevice& device) {
  std::vector<Column> columns(table.header.size());
  for (std::size_t i = 0; i < columns.size(); ++i)
    columns[i].width = width_of(table.header[i].in(device.language));
  for (const std::vector<Text>& row : table.rows) {
    columns.resize(std::max(columns.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string& cell = row[i].in(device.language);
      columns[i] = {std::max(columns[i].width, width_of(cell)), columns[i].numbers && is_number(cell)};
    }
  }
  narrow_to(device.columns, columns);
  Panel panel;
  const auto add_row = [&](const std::vector<Text>& row, Style style) {
    const int top = panel.height();
    int col = indent;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string& cell = row[i].in(device.language);

      if (columns[i].numbers) {
        panel.write(top, col + columns[i].width - width_of(cell), cell, style);
      } else {
        Panel lines;
        lines.add_paragraph(cell, columns[i].width, style);
        panel.paste(top, col, lines);
      }
      col += columns[i].width + column_gap;
    }
  };
  add_row(table.header, styles::strong);
  for (const std::vector<Text>& row : table.rows) add_row(row, {});
  return panel;
}

Size printing_room(const Picture& picture, const OutputDevice& device) {
  const auto* grid = std::get_if<Grid>(&picture);
  if (grid == nullptr) return {std::min(device.columns, device.is_terminal ? 110 : 80), 17};
  constexpr int around = 6;  // the coordinates and the legend
  constexpr Size largest{200, 50};
  return {std::min(device.columns, largest.width),
          grid->kind == Grid::Kind::goal ? 10 : std::min(grid->rows + around, largest.height)};
}

// Long lines are left for the terminal to wrap, so that they can be copied.
Panel listing_panel(const Listing& listing, Language language) {
  Panel panel;
  for (const Listing::Line& line : listing.lines) {
    const int row = panel.height();
    const std::string margin =
        line.number > 0 ? fmt::format("{}{:4}  ", line.sign(), line.number) : fmt::format("{} ", line.sign());
    const Style style = line.style == Listing::Style::plain   ? Style{}
                        : line.style == Listing::Style::added ? styles::strong
                                                              : styles::warning;
    const int end = panel.write(row, 0, margin + line.text.in(language), style);
    panel.write(row, end, line.typed.in(language), styles::strong);
  }
  return panel;
}

Panel block_panel(const Block& block, const OutputDevice& device) {
  if (const auto* table = std::get_if<Table>(&block)) return table_panel(*table, device);
  if (const auto* listing = std::get_if<Listing>(&block)) return listing_panel(*listing, device.language);
  Panel panel;
  if (const auto* heading = std::get_if<Heading>(&block)) {
    panel.add_paragraph(heading->text.in(device.language), device.columns, styles::strong);
  } else if (const auto* paragraph = std::get_if<Paragraph>(&block)) {
    panel.add_paragraph(paragraph->text.in(device.language), device.columns);
  } else {
    panel = printed_picture(std::get<Picture>(block), device);
  }
  return panel;
}

}  // namespace

Panel picture_panel(const Picture& picture, Size room, const OutputDevice& device) {
  if (const auto* grid = std::get_if<Grid>(&picture)) return grid_panel(*grid, room, device);
  return chart_panel(std::get<Chart>(picture), room, device);
}

const Text& title_of(const Picture& picture) {
  return std::visit([](const auto& shown) -> const Text& { return shown.title; }, picture);
}

Panel printed_picture(const Picture& picture, OutputDevice device) {
  device.moves_cursor = false;
  Panel panel;
  panel.add_paragraph(title_of(picture).in(device.language), device.columns, styles::strong);
  const Size room = printing_room(picture, device);
  // A board that does not fit is cropped around the piece in play. A cropped heat map would be useless.
  const auto* grid = std::get_if<Grid>(&picture);
  if (grid != nullptr && grid->scale && !fits_whole(*grid, room, device)) {
    const Text advice = say("It is too large to show here. Use --out or --window.",
                            "Es demasiado grande para mostrarlo aquí. Usa --out o --window.");
    panel.add_paragraph(advice.in(device.language), device.columns);
  } else {
    panel.add(picture_panel(picture, room, device));
  }
  return panel;
}

Panel report_panel(const Report& report, const OutputDevice& device) {
  const auto stands_apart = [](const Block& block) { return std::holds_alternative<Picture>(block); };
  Panel panel;
  for (std::size_t i = 0; i < report.size(); ++i) {
    const bool opens_part = std::holds_alternative<Heading>(report[i]) || stands_apart(report[i]);
    if (i > 0 && (opens_part || stands_apart(report[i - 1]))) panel.add_gap();
    panel.add(block_panel(report[i], device));
  }
  return panel;
}

}  // namespace recreo::terminal
