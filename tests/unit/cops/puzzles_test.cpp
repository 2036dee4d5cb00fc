#include <set>

#include "reference/plain_cops.hpp"
#include "unit/cops/played.hpp"

namespace recreo::cops {
namespace {

Played puzzle_game(int number) { return Played(Settings::Values{{"puzzle", std::to_string(number)}}); }

TEST(CopsPuzzles, EachParIsThatOfThePlainSolver) {
  for (const Puzzle& puzzle : puzzles()) {
    EXPECT_TRUE(is_legal_start(puzzle.start)) << puzzle.number;
    EXPECT_EQ(reference::solve_plainly(puzzle.rules)(puzzle.start), puzzle.par) << puzzle.number;
  }
}

TEST(CopsPuzzles, EachIsSolvedAtParByItsHintsAndIsSavedAsAPuzzle) {
  std::set<std::string> titles;
  for (const Puzzle& puzzle : puzzles()) {
    Played played = puzzle_game(puzzle.number);
    played.follow_hints();
    EXPECT_EQ(played.now().turns, puzzle.par) << puzzle.number;
    EXPECT_EQ(played.game.grid(played.line).look, Grid::Look::street);
    const Game loaded = Game::load(played.game.setup_json(), 1);
    EXPECT_EQ(loaded.puzzle(played.line, {.undos = 1}).value().stars, 3);
    EXPECT_EQ(loaded.puzzle(played.line, {.hints = 1}).value().stars, 2);
    titles.insert({puzzle.title.in(Language::english), puzzle.title.in(Language::spanish)});
  }
  EXPECT_GE(puzzles().size(), 24U);
  EXPECT_EQ(titles.size(), 2 * puzzles().size());
}

TEST(CopsPuzzles, ASlowCatchEarnsAStarAndAShortEscapeNone) {
  Played slow = puzzle_game(1);
  EXPECT_EQ(slow.game.puzzle(slow.line, {}).value().stars, 0);
  EXPECT_THAT(slow.type("w"), testing::HasSubstr("He has room to run"));
  slow.follow_hints();
  EXPECT_EQ(slow.game.puzzle(slow.line, {}).value().stars, 1);
  EXPECT_EQ(stars_for(puzzles().back(), puzzles().back().par - 1, {}), 0);
}

TEST(CopsPuzzles, AnotherSetUpUnderAPuzzlesNumberIsAnOrdinaryGame) {
  const Played played = puzzle_game(1);
  for (const Json& change : {Json{{"puzzle", 2}}, Json{{"puzzle", 999}}, Json{{"robber_level", "random"}}}) {
    Json setup = played.game.setup_json();
    setup.update(change);
    EXPECT_FALSE(Game::load(setup, 1).puzzle(played.line, {})) << change;
  }
}

}  // namespace
}  // namespace recreo::cops
