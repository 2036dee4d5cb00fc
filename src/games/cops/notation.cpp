#include "games/cops/notation.hpp"

#include "core/json.hpp"
#include "games/cops/setup.hpp"

namespace recreo::cops {
namespace {

Json cell_json(Cell cell) { return Json::array({cell.row, cell.col}); }

Board saved_board(const Json& setup) {
  std::string text;
  for (const Json& row : list_at(setup, "map")) text += string_in(row, "map") + '\n';
  return parse_map(text);
}

Cell saved_cell(const Json& cell) {
  if (!cell.is_array() || cell.size() != 2) {
    throw BadInput(say("A cell must be [row, column].", "Una casilla debe ser [fila, columna]."));
  }
  const auto part = [&](int at) {
    return static_cast<int>(whole_in(cell[at], "start", setting::start.range));
  };
  return {part(0), part(1)};
}

std::vector<Cell> saved_start(const Json& start) {
  std::vector<Cell> cells = mapped(list_at(start, "cops"), saved_cell);
  if (cells.empty() || cells.size() > 2)
    throw BadInput(say("There must be 1 or 2 cops.", "Debe haber 1 o 2 policías."));
  cells.push_back(saved_cell(member(start, "robber")));
  return cells;
}

}  // namespace

Json position_json(const Position& position) {
  return {{"cops", mapped(position.cops_in_play(), cell_json)}, {"robber", cell_json(position.robber)}};
}

Json layout_json(const Rules& rules, const Position& start) {
  return {{"map", rules.board.lines()}, {"wait", rules.wait}, {"start", position_json(start)}};
}

Rules rules_in(const Json& layout) {
  const int cops = static_cast<int>(saved_start(member(layout, "start")).size()) - 1;
  return {saved_board(layout), cops, flag_at(layout, "wait")};
}

Position start_in(const Json& layout, const Rules& rules) {
  return checked_position(rules, saved_start(member(layout, "start")));
}

Json turns_json(Turns turns) { return turns == never ? Json(nullptr) : Json(turns); }

}  // namespace recreo::cops
