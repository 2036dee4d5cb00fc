#include "games/cops/notation.hpp"

#include "core/json.hpp"

namespace recreo::cops {
namespace {

Json cell_json(Cell cell) { return Json::array({cell.row, cell.col}); }

}  // namespace

Json position_json(const Position& position) {
  return {{"cops", mapped(position.cops_in_play(), cell_json)}, {"robber", cell_json(position.robber)}};
}

Json turns_json(Turns turns) { return turns == never ? Json(nullptr) : Json(turns); }

}  // namespace recreo::cops
