#include "grade/exercises/stored_report.hpp"

#include <fmt/format.h>

#include <charconv>

#include "text/strings.hpp"

namespace recreo::grade::stored {

Json write(Stored /*tag*/, const Colour& colour) {
  return fmt::format("{:02x}{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue, colour.alpha);
}

void read(Stored /*tag*/, const Json& json, const char* key, Colour& colour) {
  const std::string digits = string_in(json, key);
  const char* const end = digits.data() + digits.size();
  std::uint32_t value = 0;
  if (digits.size() != 8 || std::from_chars(digits.data(), end, value, 16).ptr != end) refuse(key);
  colour = rgb(value >> 8, static_cast<std::uint8_t>(value));
}

Json write(Stored /*tag*/, const char& glyph) { return std::string(1, glyph); }

void read(Stored /*tag*/, const Json& json, const char* key, char& glyph) {
  const std::string letter = string_in(json, key);
  if (letter.size() != 1 || printable(letter) != letter) refuse(key);
  glyph = letter.front();
}

auto stored_names(Stored /*tag*/, Grid::Kind /*kind*/) { return std::array{"matrix", "track", "goal"}; }
auto stored_names(Stored /*tag*/, Listing::Style /*style*/) { return Listing::style_names; }

void members(Stored /*tag*/, Is<Spot> auto& spot, const auto& member) {
  member("row", spot.row);
  member("col", spot.col);
}

void members(Stored /*tag*/, Is<Tile> auto& tile, const auto& member) {
  member("fill", tile.fill);
  member("caption", tile.caption);
  member("note", tile.note);
  member("glyph", tile.glyph);
}

void members(Stored /*tag*/, Is<Piece> auto& piece, const auto& member) {
  member("spot", piece.spot);
  member("mark", piece.mark);
  member("colour", piece.colour);
}

void members(Stored /*tag*/, Is<Arrow> auto& arrow, const auto& member) {
  member("from", arrow.from);
  member("to", arrow.to);
  member("good", arrow.good);
}

void members(Stored /*tag*/, Is<LegendEntry> auto& entry, const auto& member) {
  member("colour", entry.colour);
  member("mark", entry.mark);
  member("label", entry.label);
}

void members(Stored /*tag*/, Is<Grid> auto& grid, const auto& member) {
  member("kind", grid.kind);
  member("title", grid.title);
  member("rows", grid.rows);
  member("cols", grid.cols);
  member("tiles", grid.tiles);
  member("pieces", grid.pieces);
  member("arrows", grid.arrows);
  member("legend", grid.legend);
  member("focus", grid.focus);
}

void members(Stored /*tag*/, Is<Chart> auto& chart, const auto& member) {
  member("title", chart.title);
  member("x_title", chart.x_title);
  member("y_title", chart.y_title);
  member("bars", chart.bars);
  member("labels", chart.labels);
  member("first_x", chart.first_x);
  member("x_step", chart.x_step);
  member("curve", chart.curve);
  member("bars_name", chart.bars_name);
  member("curve_name", chart.curve_name);
  member("shares", chart.shares);
}

void members(Stored /*tag*/, Is<Table> auto& table, const auto& member) {
  member("header", table.header);
  member("rows", table.rows);
}

void members(Stored /*tag*/, Is<Listing::Line> auto& line, const auto& member) {
  member("number", line.number);
  member("style", line.style);
  member("text", line.text);
  member("typed", line.typed);
}

namespace {

constexpr std::size_t most_tiles = 100'000;

bool can_be_drawn(const Grid& grid) {
  const Region all{{}, grid.rows, grid.cols};
  const auto is_unsafe = [](const Tile& tile) {
    return printable(tile.caption + tile.note) != tile.caption + tile.note;
  };
  return all.contains(grid.focus) && grid.tiles.size() <= most_tiles &&
         std::int64_t{grid.rows} * grid.cols == std::ssize(grid.tiles) &&
         grid.pieces.size() <= grid.tiles.size() + 6 && !has_any(grid.tiles, is_unsafe) &&
         !has_any(grid.pieces, [&](const Piece& piece) { return !all.contains(piece.spot); }) &&
         !has_any(grid.arrows,
                  [&](const Arrow& arrow) { return !all.contains(arrow.from) || !all.contains(arrow.to); });
}

bool can_be_drawn(const Chart& chart) {
  constexpr long long largest = 1'000'000'000;
  const auto is_wild = [](double value) { return std::abs(value) > largest; };
  const auto fits = [&](const auto& list) { return list.empty() || list.size() == chart.bars.size(); };
  return !chart.bars.empty() && chart.bars.size() <= most_tiles && fits(chart.labels) && fits(chart.curve) &&
         !has_any(chart.bars, is_wild) && !has_any(chart.curve, is_wild) && chart.first_x >= 0 &&
         chart.first_x <= largest && chart.x_step >= 1 && chart.x_step <= largest;
}

template <class Part>
Part part_in(const Json& json, const char* key) {
  Part part;
  read(Stored{}, json, key, part);
  return part;
}

struct BlockJson {
  Json operator()(const Heading& heading) const { return {{"heading", write(Stored{}, heading.text)}}; }
  Json operator()(const Paragraph& paragraph) const {
    return {{"paragraph", write(Stored{}, paragraph.text)}};
  }
  Json operator()(const Table& table) const { return {{"table", write(Stored{}, table)}}; }
  Json operator()(const Listing& listing) const { return {{"listing", write(Stored{}, listing.lines)}}; }
  Json operator()(const Grid& grid) const { return {{"grid", write(Stored{}, grid)}}; }
  Json operator()(const Chart& chart) const { return {{"chart", write(Stored{}, chart)}}; }
  Json operator()(const Picture& picture) const { return std::visit(*this, picture); }
};

}  // namespace

Json write(Stored /*tag*/, const Report& report) {
  return mapped(report, [](const Block& block) { return std::visit(BlockJson{}, block); });
}

void read(Stored /*tag*/, const Json& json, const char* key, Report& report) {
  if (!json.is_null() && !json.is_array()) refuse(key);
  report.clear();
  const auto add_picture = [&](auto picture) {
    if (can_be_drawn(picture)) report.emplace_back(Picture(std::move(picture)));
  };
  for (const Json& block : json) {
    if (!block.is_object() || block.size() != 1) refuse(key);
    const std::string& kind = block.begin().key();
    const Json& part = block.front();
    if (kind == "heading") {
      report.emplace_back(Heading{part_in<Text>(part, key)});
    } else if (kind == "paragraph") {
      report.emplace_back(Paragraph{part_in<Text>(part, key)});
    } else if (kind == "table") {
      report.emplace_back(part_in<Table>(part, key));
    } else if (kind == "listing") {
      report.emplace_back(Listing{part_in<std::vector<Listing::Line>>(part, key)});
    } else if (kind == "grid") {
      add_picture(part_in<Grid>(part, key));
    } else if (kind == "chart") {
      add_picture(part_in<Chart>(part, key));
    } else {
      refuse(key);
    }
  }
}

}  // namespace recreo::grade::stored
