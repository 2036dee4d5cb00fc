#include "front/wasm/to_json.hpp"

#include <cmath>

#include "scene/layout.hpp"
#include "scene/svg.hpp"
#include "text/phrases.hpp"

namespace recreo::wasm {
namespace {

Text describe(const Grid& grid) {
  if (grid.kind != Grid::Kind::matrix) return {};  // the status says where tokens are
  std::vector<Text> places;
  for (const Piece& piece : grid.pieces) {
    for (const LegendEntry& entry : grid.legend) {
      if (entry.mark != piece.mark) continue;
      places.push_back(say("{}: row {}, column {}.", "{}: fila {}, columna {}.", entry.label,
                           piece.spot.row + 1, piece.spot.col + 1));
    }
  }
  return joined(places, " ");
}

Text describe(const Chart& chart) {
  constexpr std::size_t most_bars_to_hear = 16;
  if (chart.bars.size() > most_bars_to_hear) return {};
  std::vector<Text> bars;
  for (std::size_t i = 0; i < chart.bars.size(); ++i) {
    const double value = chart.bars[i];
    const Text label = chart.labels.empty() ? whole(chart.first_x + chart.x_step * static_cast<long long>(i))
                                            : chart.labels[i];
    bars.push_back(joined({label, chart.shares ? percent(value) : whole(std::llround(value))}, ": "));
  }
  return joined({chart.x_title, joined(bars, "; ")}, ". ");
}

Json block_json(const Heading& heading) { return {{"kind", "heading"}, {"text", heading.text}}; }

Json block_json(const Paragraph& paragraph) { return {{"kind", "paragraph"}, {"text", paragraph.text}}; }

Json block_json(const Table& table) {
  return {{"kind", "table"}, {"header", table.header}, {"rows", table.rows}};
}

Json block_json(const Listing& listing) {
  const auto line_json = [](const Listing::Line& line) {
    return Json{{"number", line.number},
                {"style", line.style_name()},
                {"text", line.text.key()},
                {"typed", line.typed.key()}};
  };
  return {{"kind", "listing"}, {"lines", mapped(listing.lines, line_json)}};
}

Json block_json(const Picture& picture) { return {{"kind", "figure"}, {"figure", figure_json(picture)}}; }

}  // namespace

Text description_of(const Picture& picture) {
  return std::visit([](const auto& shown) { return describe(shown); }, picture);
}

Json figure_json(const std::function<Drawing(Language)>& drawing, const Text& description) {
  const Drawing english = drawing(Language::english);
  const Drawing spanish = drawing(Language::spanish);
  const Box& board = english.board;
  return {{"title", Text{english.title, spanish.title}},
          {"board", {board.x, board.y, board.width, board.height}},
          {"description", description},
          {"svg", Text{svg_of(english), svg_of(spanish)}}};
}

Json figure_json(const Picture& picture) {
  Json figure =
      figure_json([&](Language language) { return draw(picture, language); }, description_of(picture));
  if (std::holds_alternative<Chart>(picture)) figure.erase("board");
  return figure;
}

Json report_json(const Report& report) {
  return mapped(report, [](const Block& block) {
    return std::visit([](const auto& one) { return block_json(one); }, block);
  });
}

Text boards_of(const std::function<Drawing(Language)>& drawing) {
  return Text{board_of(drawing(Language::english)), board_of(drawing(Language::spanish))};
}

}  // namespace recreo::wasm
