#include "grade/exercises/robber/tally.hpp"

#include <gtest/gtest.h>

#include "games/cops/solver/table.hpp"
#include "grade/exercises/robber/positions.hpp"
#include "robber_exams.hpp"

namespace recreo::grade::robber {
namespace {

using cops::Cell;
using cops::Direction;

TEST(Tally, GivesThePerfectRobberFullMarks) {
  for (const int cop_count : {1, 2}) {
    const RobberExam exam = exam_on({{3, 4}, cop_count});
    Deck deck(exam.rules, exam.task().seed);
    MoveTally tally;
    while (tally.asked < exam.questions) {
      const cops::State state{deck.next(), cops::Mover::robber};
      tally.add(exam, state.position, cops::perfect_move(exam.rules, exam.oracle, state));
    }
    EXPECT_EQ(tally.optimal, exam.questions);
    EXPECT_EQ(tally.score(), 1.0);
    EXPECT_EQ(tally.mean_turns_lost(), 0.0);
    EXPECT_EQ(tally.unsafe + tally.escapes_lost + tally.illegal, 0);
    EXPECT_TRUE(tally.worst().empty());
  }
}

// Going east, the robber is cornered at the end of the row in turn 3; going west, he is caught in turn 1.
TEST(Tally, JudgesEachKindOfAnswer) {
  const RobberExam exam = exam_on({{1, 6}, 1});
  const cops::Position position{{Cell{1, 2}}, {1, 4}};
  MoveTally tally;
  for (const Direction move : {Direction::east, Direction::west, Direction::north, Direction::wait}) {
    tally.add(exam, position, move);
  }
  tally.add(exam, position, std::nullopt);
  EXPECT_EQ(tally.score(), 0.2);
  EXPECT_EQ(tally.illegal, 2);
  EXPECT_EQ(tally.errors, 1);
  EXPECT_EQ(tally.unsafe, 1);
  EXPECT_EQ(tally.mean_turns_lost(), 1.0);
  const std::vector<WrongMove> worst = tally.worst();
  ASSERT_EQ(worst.size(), 2);
  EXPECT_EQ(worst[0].played, Direction::north);
  EXPECT_EQ(worst[1].best, Direction::east);
  EXPECT_EQ(worst[1].loss(), 2);
}

TEST(Tally, LeavesForcedMovesOutOfTheScore) {
  MoveTally tally;
  tally.add(exam_on({{1, 6}, 1}), {{Cell{1, 4}}, {1, 6}}, Direction::west);
  EXPECT_EQ(tally.optimal, 1);
  EXPECT_EQ(tally.unsafe, 0);
  EXPECT_EQ(tally.score(), std::nullopt);
}

TEST(Tally, CountsAnEscapeAsLostWhereNoLegalMoveCame) {
  const RobberExam exam = exam_on({{3, 3}, 1});
  const cops::Position safe{{Cell{1, 1}}, {1, 2}};
  MoveTally tally;
  tally.add(exam, safe, Direction::south);
  EXPECT_EQ(tally.escapes_lost, 0);
  tally.add(exam, safe, Direction::north);
  tally.add(exam, safe, std::nullopt);
  EXPECT_EQ(tally.escapes_lost, 2);
}

// Under the parity rule no legal move on an open board throws away an escape, so this table is made up.
TEST(Tally, PutsALostEscapeBeforeAnyLostTurns) {
  RobberExam exam = exam_on({{1, 9}, 1});
  exam.oracle = [](const cops::Position& after) {
    return after.robber.col == 9 ? cops::never : 10 * after.robber.col;
  };
  MoveTally tally;
  for (const int col : {4, 5, 6, 8, 7}) tally.add(exam, {{Cell{1, 1}}, {1, col}}, Direction::west);
  EXPECT_EQ(tally.escapes_lost, 1);
  EXPECT_EQ(tally.mean_turns_lost(), 20.0);
  ASSERT_EQ(tally.worst().size(), 3);
  EXPECT_EQ(tally.worst()[0].position.robber.col, 8);
}

}  // namespace
}  // namespace recreo::grade::robber
