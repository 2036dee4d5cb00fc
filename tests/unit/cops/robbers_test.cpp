#include "games/cops/robbers/robbers.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>

#include "games/cops/maps.hpp"
#include "games/cops/robbers/lookahead.hpp"
#include "games/cops/solver/table.hpp"
#include "reference/cops_samples.hpp"
#include "reference/plain_cops.hpp"

namespace recreo::cops {
namespace {

using reference::count_moves;
using reference::random_positions;
using reference::scattered_map;
using reference::written;

bool ends_next_to_a_cop(const Position& position, Direction move) {
  const auto cops = position.cops_in_play();
  return std::any_of(cops.begin(), cops.end(),
                     [&](Cell cop) { return manhattan(cop, moved(position.robber, move)) == 1; });
}

void expect_legal_and_careful(const Rules& rules, const Position& position) {
  const std::vector<Direction> moves = legal_moves(rules, {position, Mover::robber});
  const Direction move = lookahead_move(rules, position);
  ASSERT_THAT(moves, testing::Contains(move)) << written(rules, position);
  if (!ends_next_to_a_cop(position, move)) return;
  for (const Direction other : moves)
    ASSERT_TRUE(ends_next_to_a_cop(position, other)) << written(rules, position);
}

TEST(CopsLookahead, NeverStepsNextToACopWhenHeHasAnotherMove) {
  for (const Board& board :
       {Board(1, 6), Board(2, 4), Board(4, 4), Board({"....", ".#..", "...#", "#.##"})}) {
    for (const int cops : {1, 2}) {
      for (const bool wait : {false, true}) {
        const Rules rules{board, cops, wait};
        for (const Position& at : reference::all_positions(rules)) expect_legal_and_careful(rules, at);
      }
    }
  }
}

TEST(CopsLookahead, PlaysOnTheLargestBoards) {
  std::vector<std::string> walled(100, std::string(100, '.'));
  walled[20].replace(10, 60, 60, '#');
  for (const Board& board : {Board(100, 100), Board(walled)}) {
    for (const bool wait : {false, true}) {
      const Position only_south_is_safe{{Cell{49, 51}, Cell{50, 49}}, {50, 50}};
      EXPECT_EQ(lookahead_move({board, 2, wait}, only_south_is_safe), Direction::south);
    }
  }
}

TEST(CopsLookahead, KeepsEverySureEscapeFromOneCop) {
  for (const Board& board :
       {Board(2, 2), Board(2, 7), Board(6, 7), Board({".....", ".#...", ".....", "##.##"})}) {
    for (const bool wait : {false, true}) {
      const Rules rules{board, 1, wait};
      const auto counts = count_moves(Level::lookahead, rules, solve(rules), reference::all_positions(rules));
      EXPECT_GT(counts.escapes, 0);
      EXPECT_EQ(counts.escapes_kept, counts.escapes) << written(rules, {});
    }
  }
}

TEST(CopsLookahead, TakesThePerfectRobbersMoveOnAnOpenBoard) {
  const Rules rules{{20, 20}};
  const Oracle table = solve(rules);
  for (const Position& at : random_positions(rules, 1000, 1)) {
    ASSERT_EQ(lookahead_move(rules, at), perfect_move(rules, table, {at, Mover::robber}))
        << written(rules, at);
  }
}

TEST(CopsLookahead, IsNearlyAlwaysOptimalWhenPiecesMayWait) {
  const Rules rules{{14, 14}, 2, true};
  EXPECT_GE(count_moves(Level::lookahead, rules, solve(rules), random_positions(rules, 500, 1)).optimal, 485);
}

TEST(CopsLookahead, OutplaysTheEasyRobbersOnMaps) {
  for (const Board& board : {scattered_map(12, 15, 1), reference::map_named("school")}) {
    const Rules rules{board};
    const Oracle table = solve(rules);
    const auto optimal = [&](Level level) {
      return count_moves(level, rules, table, random_positions(rules, 300, 1)).optimal;
    };
    const int lookahead = optimal(Level::lookahead);
    EXPECT_GE(lookahead, 270);
    EXPECT_GT(lookahead, optimal(Level::greedy));
    EXPECT_GT(lookahead, optimal(Level::random));
  }
}

TEST(CopsLookahead, ShunsTheDeadEndThatTheGreedyRobberRunsInto) {
  const Rules rules{Board({".##", ".##", "...", ".#.", "..."}), 1};
  const State state{{{Cell{5, 1}}, {3, 1}}, Mover::robber};
  EXPECT_EQ(robber_move(Level::greedy, rules, {}, state, 1), Direction::north);
  EXPECT_EQ(robber_move(Level::lookahead, rules, {}, state, 1), Direction::east);
}

TEST(CopsRobbers, TheGreedyOneMeasuresDistanceRoundWallsAndBreaksTiesInOrder) {
  const State in_the_open{{{Cell{1, 1}}, {3, 3}}, Mover::robber};
  EXPECT_EQ(robber_move(Level::greedy, {{5, 5}, 1}, {}, in_the_open, 1), Direction::south);
  const Rules hairpin{Board({"....", "###.", "...."}), 1};
  EXPECT_EQ(robber_move(Level::greedy, hairpin, {}, {{{Cell{1, 1}}, {3, 3}}, Mover::robber}, 1),
            Direction::west);
}

TEST(CopsRobbers, TheRandomOneIsUniformOverHisLegalMovesAndFollowsTheSeed) {
  const Rules rules{{5, 5}, 1};
  const auto moves_of = [&](Seed seed) {
    std::vector<Direction> moves(3000);
    for (int turn = 0; Direction & move : moves) {
      move = robber_move(Level::random, rules, {}, {{{Cell{2, 3}}, {3, 3}}, Mover::robber, turn++}, seed);
    }
    return moves;
  };
  const std::vector<Direction> moves = moves_of(7);
  EXPECT_EQ(moves, moves_of(7));
  EXPECT_NE(moves, moves_of(8));
  std::map<Direction, int> counts;
  for (const Direction move : moves) ++counts[move];
  EXPECT_EQ(counts.size(), 3U);
  for (const Direction move : {Direction::south, Direction::east, Direction::west})
    EXPECT_NEAR(counts[move], 1000, 100);
}

}  // namespace
}  // namespace recreo::cops
