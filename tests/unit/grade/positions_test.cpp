#include "grade/exercises/robber/positions.hpp"

#include <gtest/gtest.h>

#include "grade/running/adapter.hpp"

namespace recreo::grade::robber {
namespace {

using cops::Cell;
using cops::Rules;

std::string question(const Rules& rules, const cops::Position& position) {
  return line_of_numbers(arguments_of(rules, position));
}

std::multiset<std::string> listed_plainly(const Rules& rules) {
  const std::vector<Cell> floor = rules.board.floor();
  std::multiset<std::string> questions;
  for (const Cell first : floor) {
    for (const Cell second : rules.cops == 2 ? floor : std::vector{Cell{}}) {
      for (const Cell robber : floor) {
        const cops::Position position{{first, second}, robber};
        if (first == second || robber == first || robber == second) continue;
        if (cops::legal_moves(rules, {position, cops::Mover::robber})[0] == cops::Direction::wait) continue;
        questions.insert(question(rules, position));
      }
    }
  }
  return questions;
}

std::vector<std::string> dealt(const Rules& rules, Seed seed, std::int64_t count) {
  Deck deck(rules, seed);
  std::vector<std::string> questions;
  while (std::ssize(questions) < count) questions.push_back(question(rules, deck.next()));
  return questions;
}

TEST(Positions, AreEachDealtExactlyOnce) {
  for (int rows = 1; rows <= 4; ++rows) {
    for (int cols = 1; cols <= 5; ++cols) {
      for (const int cop_count : {1, 2}) {
        const Rules rules{{rows, cols}, cop_count};
        const auto expected = listed_plainly(rules);
        ASSERT_EQ(count_positions(rules), std::ssize(expected)) << rows << 'x' << cols << ' ' << cop_count;
        const auto questions = dealt(rules, rows * cols, count_positions(rules));
        EXPECT_EQ(std::multiset(questions.begin(), questions.end()), expected);
      }
    }
  }
}

TEST(Positions, FollowTheSeed) {
  const Rules rules{{6, 6}};
  EXPECT_EQ(dealt(rules, 1, 20), dealt(rules, 1, 20));
  EXPECT_NE(dealt(rules, 1, 20), dealt(rules, 2, 20));
}

TEST(Positions, OfASampleSpreadEvenlyOverTheLargestBoard) {
  Deck deck({{100, 100}}, 7);
  std::array<int, 64> by_quadrants{};
  const auto quadrant = [](Cell cell) { return (cell.row > 50 ? 2 : 0) + (cell.col > 50 ? 1 : 0); };
  for (int count = 0; count < 64 * 400; ++count) {
    const auto [pair, robber] = deck.next();
    ++by_quadrants[quadrant(pair[0]) * 16 + quadrant(pair[1]) * 4 + quadrant(robber)];
  }
  for (const int count : by_quadrants) EXPECT_NEAR(count, 400, 80);  // four standard deviations
}

TEST(Positions, AreWrittenAsTheProtocolSays) {
  EXPECT_EQ(question({{6, 7}, 2}, {{Cell{1, 2}, Cell{3, 4}}, {5, 6}}), "6 7 2 1 2 3 4 5 6");
  EXPECT_EQ(question({{6, 7}, 1}, {{Cell{1, 2}}, {5, 6}}), "6 7 1 1 2 5 6");
}

}  // namespace
}  // namespace recreo::grade::robber
