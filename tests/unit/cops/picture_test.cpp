#include "games/cops/picture.hpp"

#include <gtest/gtest.h>

#include "games/cops/histogram.hpp"

namespace recreo::cops {
namespace {

using Matrix = std::vector<std::vector<int>>;

const Rules three_by_four{{3, 4}};
const Position both_near{{Cell{1, 1}, Cell{3, 3}}, {2, 3}};

TEST(CopsMatrix, ATurnStartsWithBothCopsMovesAndNoneIsDrawnOverTheRobber) {
  EXPECT_EQ(matrix_of(three_by_four, {both_near}),
            (Matrix{{0, 60, 53, 53}, {60, 53, 100, 53}, {53, 60, 25, 60}}));
}

TEST(CopsMatrix, OnceCopOneHasMovedOnlyCopTwosMovesShow) {
  EXPECT_EQ(matrix_of(three_by_four, play({both_near}, Direction::east)),
            (Matrix{{53, 0, 53, 53}, {53, 53, 100, 53}, {53, 60, 25, 60}}));
}

TEST(CopsMatrix, ACatchShowsTheCopAndNoMoves) {
  EXPECT_EQ(matrix_of(three_by_four, play(play({both_near}, Direction::east), Direction::north)),
            (Matrix{{53, 0, 53, 53}, {53, 53, 25, 53}, {53, 53, 53, 53}}));
}

TEST(CopsMatrix, NoMoveIsDrawnOverACopWhoMayWaitOrOverHisPartner) {
  EXPECT_EQ(matrix_of({{1, 5}, 2, true}, {{{Cell{1, 1}, Cell{1, 2}}, {1, 5}}}),
            (Matrix{{0, 25, 60, 53, 100}}));
}

TEST(CopsMatrix, WallsAreEightyAndDrawnGrey) {
  const Rules rules{Board({".#.", "..."}), 1};
  const State state{{{Cell{1, 1}}, {1, 3}}};
  EXPECT_EQ(matrix_of(rules, state), (Matrix{{0, 80, 100}, {60, 53, 53}}));
  const Tile wall = grid_of(rules, state).at({0, 1});
  EXPECT_EQ(wall.fill, palette::wall);
  EXPECT_EQ(wall.glyph, '#');
}

TEST(CopsGrid, AClickMovesTheCopToMoveEvenOntoACellThatBothCanReach) {
  const State state{{{Cell{1, 1}, Cell{1, 3}}, {3, 4}}};
  const Grid first = grid_of(three_by_four, state);
  EXPECT_EQ(first.at({0, 1}).answer, "east");
  EXPECT_EQ(first.at({0, 2}).answer, too_early_for_cop2);
  EXPECT_EQ(first.at({0, 3}).answer, too_early_for_cop2);
  EXPECT_EQ(first.at({2, 0}).answer, "");
  const Grid second = grid_of(three_by_four, play(state, Direction::south));
  EXPECT_EQ(second.at({0, 1}).answer, "west");
  EXPECT_EQ(second.at({0, 2}).answer, "");
}

TEST(CopsGrid, EveryMoveHasASignAndTheLegendShowsOnlySignsThatAreThere) {
  const Grid grid = grid_of(three_by_four, {{{Cell{2, 2}, Cell{3, 4}}, {2, 3}}});
  EXPECT_EQ(grid.at({1, 2}).note, "→");  // the catch
  EXPECT_EQ(grid.at({1, 3}).note, "+");
  const auto marks = [](const Grid& shown) {
    return joined(mapped(shown.legend, &LegendEntry::mark), " ").key();
  };
  EXPECT_EQ(marks(grid), "C1 C2 R ↑ +");
  EXPECT_EQ(marks(grid_of(three_by_four, play({both_near}, Direction::east))), "C1 C2 R ↑");
}

TEST(CopsGrid, OnlyAPersonIsOfferedMoves) {
  const State robber_to_move{both_near, Mover::robber};
  EXPECT_EQ(grid_of(three_by_four, robber_to_move).at({0, 2}).answer, "");
  EXPECT_EQ(grid_of(three_by_four, robber_to_move, Grid::Look::plain, Sides::robber).at({0, 2}).answer,
            "north");
  for (const Tile& tile : grid_of(three_by_four, {both_near}, Grid::Look::street, Sides::nobody).tiles)
    EXPECT_EQ(tile.answer, "");
}

TEST(CopsStreet, ThePavingShowsParityAndThePeopleReact) {
  using Mood = Character::Mood;
  const auto street = [](const State& state) { return grid_of(three_by_four, state, Grid::Look::street); };
  const auto moods = [&](const State& state) {
    return mapped(street(state).pieces, [](const Piece& piece) { return piece.character.mood; });
  };
  const Grid grid = street({both_near});
  for (const Cell cell : three_by_four.board.floor()) {
    const Tile& tile = grid.at(spot_of(cell));
    const Tile& robbers = grid.at(spot_of(both_near.robber));
    EXPECT_EQ(tile.fill != robbers.fill, is_catcher(cell, both_near.robber));
    EXPECT_EQ(tile.glyph != robbers.glyph, is_catcher(cell, both_near.robber));
  }
  EXPECT_EQ(moods({both_near}), (std::vector{Mood::calm, Mood::eager, Mood::worried}));
  EXPECT_EQ(moods(play({both_near, Mover::cop2}, Direction::north)),
            (std::vector{Mood::caught, Mood::glad, Mood::glad}));
}

TEST(CopsHistogram, CountsTheExercisesExample) {
  const Distances turns{{5, 6}, {4, 7}, {3, 6}, {3, 5}, {2, 3}, {3, 2}, {2, 1}, {1, 2}, {2, 1}, {1, 0}};
  EXPECT_EQ(histogram_of(turns), (Histogram{4, 5, 4, 1, 2, 3}));
  const Chart chart = histogram_chart(histogram_of(turns));
  EXPECT_EQ(chart.bars, (std::vector<double>{4, 5, 4, 1, 2, 3}));
  ASSERT_EQ(chart.labels.size(), 6U);
  EXPECT_EQ(chart.labels.back(), Text("6 or more", "6 o más"));
}

}  // namespace
}  // namespace recreo::cops
