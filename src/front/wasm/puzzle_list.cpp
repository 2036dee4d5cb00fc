#include "front/wasm/puzzle_list.hpp"

#include "front/wasm/to_json.hpp"
#include "games/cops/picture.hpp"
#include "games/cops/puzzles/puzzles.hpp"
#include "scene/layout.hpp"

namespace recreo::wasm {
namespace {

Json puzzle_json(const cops::Puzzle& puzzle) {
  Grid grid = cops::grid_of(puzzle.rules, {puzzle.start}, Grid::Look::street, cops::Sides::nobody);
  for (Piece& piece : grid.pieces) piece.character.to_move = false;
  return {{"number", puzzle.number},
          {"title", puzzle.title},
          {"par", puzzle.par},
          {"picture", boards_of([&](Language language) { return draw(grid, language); })}};
}

}  // namespace

Json puzzles_json() {
  Json chapters = Json::array();
  std::optional<cops::Chapter> chapter;
  for (const cops::Puzzle& puzzle : cops::puzzles()) {
    if (chapter != puzzle.chapter) chapters.push_back({{"title", cops::title_of(puzzle.chapter)}});
    chapter = puzzle.chapter;
    chapters.back()["puzzles"].push_back(puzzle_json(puzzle));
  }
  return {{"starsRule", cops::stars_rule()}, {"chapters", std::move(chapters)}};
}

}  // namespace recreo::wasm
