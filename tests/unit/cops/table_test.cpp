#include "games/cops/solver/table.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "core/error.hpp"
#include "games/cops/start.hpp"
#include "reference/cops_samples.hpp"
#include "reference/plain_solution.hpp"
#include "reference/study_checks.hpp"

namespace recreo::cops {
namespace {

constexpr std::uint64_t mebibyte = 1 << 20;

// One corridor that winds through every other row.
Lines serpentine(int rows, int cols) {
  Lines lines(rows, std::string(cols, '.'));
  for (int row = 1; row < rows; row += 2) {
    lines[row].assign(cols, '#');
    lines[row][row % 4 == 1 ? cols - 1 : 0] = '.';
  }
  return lines;
}

// Small rooms of random floor in opposite corners, so that the sets are long and there are few positions.
Lines far_rooms(std::mt19937& random, int rows, int cols) {
  Lines lines(rows, std::string(cols, '#'));
  for (int row = 0; row < 3; ++row) {
    lines[row].replace(0, 3, scattered(random, 1, 3, 15).front());
    lines[rows - 1 - row].replace(cols - 3, 3, scattered(random, 1, 3, 15).front());
  }
  lines.front().front() = lines.back().back() = '.';
  return lines;
}

TEST(CopsTable, GivesTheKnownTotals) {
  struct Known {
    Rules rules;
    std::int64_t starts;
    std::int64_t winnable;
    std::optional<Turns> longest;
    std::int64_t sum_of_turns;
  };
  const std::vector<Known> boards{
      {{{1, 6}, 2}, 48, 48, 4, 124},
      {{{2, 2}, 1}, 4, 0, std::nullopt, 0},
      {{{3, 3}, 2}, 212, 212, 4, 552},
      {{{8, 8}, 1}, 3'808, 1'824, 13, 17'360},
      {{{8, 8}, 2}, 222'792, 222'792, 14, 1'906'160},
      {{{8, 8}, 2, true}, 222'792, 222'792, 13, 1'965'296},
      {{{20, 20}, 2}, 62'315'208, 62'315'208, 38, 1'504'792'040},
  };
  for (const Known& known : boards) {
    SCOPED_TRACE(picture_of(known.rules));
    const Solution solution = solve_with_totals(known.rules);
    EXPECT_EQ(solution.starts, known.starts);
    EXPECT_EQ(solution.winnable(), known.winnable);
    EXPECT_EQ(solution.longest(), known.longest);
    EXPECT_EQ(solution.sum_of_turns(), known.sum_of_turns);
  }
}

TEST(CopsTable, CaptureTimeFollowsMehrabiansFormula) {
  for (int rows = 2; rows <= 10; ++rows) {
    for (int cols = 2; cols <= 10; ++cols) {
      EXPECT_EQ(solve_with_totals({{rows, cols}, 2, true}).capture_time, (rows + cols) / 2 - 1)
          << rows << 'x' << cols;
    }
  }
}

TEST(CopsTable, TwoCopsWinEveryStartOfAnOpenBoard) {
  for (int rows = 1; rows <= 9; ++rows) {
    for (int cols = 1; cols <= 9; ++cols) {
      for (const bool wait : {false, true}) {
        const Solution solution = solve_with_totals({{rows, cols}, 2, wait});
        EXPECT_EQ(solution.winnable(), solution.starts) << rows << 'x' << cols;
      }
    }
  }
}

TEST(CopsTable, OneCopWinsOnALineOrFromAnOddDistanceWithoutWaiting) {
  for (int rows = 1; rows <= 9; ++rows) {
    for (int cols = 1; cols <= 9; ++cols) {
      for (const bool wait : {false, true}) {
        const Rules rules{{rows, cols}, 1, wait};
        const Oracle oracle = solve(rules);
        for (const Position& start : reference::all_positions(rules)) {
          if (!is_legal_start(start)) continue;
          const bool odd = manhattan(start.cops[0], start.robber) % 2 == 1;
          ASSERT_EQ(oracle(start) != never, rows == 1 || cols == 1 || (odd && !wait)) << picture_of(rules);
          ASSERT_EQ(oracle(start) != never, can_win_in_the_open(rules, start)) << picture_of(rules);
        }
      }
    }
  }
}

TEST(CopsTable, MatchesThePlainSolverOnOpenBoards) {
  for (int rows = 1; rows <= 4; ++rows) {
    for (int cols = 1; cols <= 5; ++cols) expect_every_variant_matches({rows, cols});
  }
  expect_every_variant_matches({5, 5});
}

TEST(CopsTable, MatchesThePlainSolverOnRandomMaps) {
  std::mt19937 random(1);
  for (int map = 0; map < 100; ++map) {
    const int rows = 1 + random() % 5;
    const int cols = 1 + random() % 6;
    expect_every_variant_matches(Board(scattered(random, rows, cols, 10 + map / 3)));
  }
}

TEST(CopsTable, MatchesThePlainSolverUnderEveryGroupOfSymmetries) {
  const std::vector<Lines> maps{
      {"....", "#...", "#...", "...."},               // top and bottom
      {".#.#.", ".....", "....."},                    // left and right
      {"#...", "....", "....", "...."},               // one diagonal
      {"....", "..#.", "....", "...."},               // the other
      {"#....", ".....", "....#"},                    // a half turn
      {"#...", "....", "....", "...#"},               // both diagonals
      {".....", ".#.#.", "....."},                    // both axes
      {".#...", "....#", "..#..", "#....", "...#."},  // quarter turns
      {"....", ".##.", ".##.", "...."},               // all eight
      {"#####", "##...", "##.#.", "##..."},           // of the floor, and not of the board
  };
  for (const Lines& map : maps) expect_every_variant_matches(Board(map));
}

TEST(CopsTable, MatchesThePlainSolverWhereMovesCrossWords) {
  std::mt19937 random(2);
  for (const int cols : {63, 64, 65, 100}) {
    PlainSolution({Board(scattered(random, 2, cols, 50)), 1}).expect_match();
  }
}

TEST(CopsTable, MatchesThePlainSolverWithEveryInstructionSetAndLengthOfSet) {
  std::mt19937 random(3);
  std::vector<PlainSolution> cases;
  for (const int side : {6, 20, 25, 31, 100}) {
    for_each_variant(Board(far_rooms(random, side, side)),
                     [&](const Rules& rules) { cases.emplace_back(rules); });
  }
  cases.emplace_back(Rules{{9, 9}, 1});
  cases.emplace_back(Rules{{6, 6}, 2});
  reference::on_every_target([&] {
    for (const PlainSolution& plain : cases) plain.expect_match();
  });
}

TEST(CopsTable, CountsCatchesOfMoreThan255Turns) {
  const Rules rules{Board(serpentine(7, 70)), 1, true};
  const int corridor = 4 * 70 + 3;
  const Solution solution = solve_with_totals(rules);
  // The robber runs to the far end and waits there, while the cop walks the whole way.
  EXPECT_EQ(solution.oracle({{Cell{1, 1}}, {1, 3}}), corridor - 1);
  EXPECT_EQ(solution.capture_time, corridor / 2);
  PlainSolution(rules).expect_match();
}

// The plain solver takes moves back. This holds both solvers to the rules as they are played, forwards.
TEST(CopsTable, EveryValueIsThatOfTheBestMove) {
  for_each_variant(Board({"....", ".#.#", "...#", "#.#."}), [](const Rules& rules) {
    const Oracle oracle = solve(rules);
    for (const Position& position : reference::all_positions(rules)) {
      Turns best = never;
      for (const Direction move : legal_moves(rules, {position})) {
        best = std::min(best, catch_turn(rules, oracle, play({position}, move)));
      }
      ASSERT_EQ(oracle(position), best) << picture_of(rules);
    }
  });
}

TEST(CopsTable, SolvesTheLongestRowAndColumn) {
  EXPECT_EQ(solve({{1, 100}, 2, true})({{Cell{1, 1}, Cell{1, 2}}, {1, 50}}), 98);
  EXPECT_EQ(solve({{100, 1}, 2, true})({{Cell{1, 1}, Cell{2, 1}}, {50, 1}}), 98);
}

TEST(CopsTable, AMapIsRefusedOnlyForMemoryThatItNeeds) {
  EXPECT_LE(table_bytes({reference::scattered_map(32, 20, 1)}), std::uint64_t{800} << 20);
  // A lone cop's long catch is not foreseen, so each refusal names a little more, until the table fits.
  const Rules rules{Board(serpentine(9, 9)), 1};
  std::uint64_t allowed = 0;
  int refusals = 0;
  for (bool solved = false; !solved;) {
    try {
      EXPECT_EQ(solve_with_totals(rules, {}, allowed).sum_of_turns(),
                solve_with_totals(rules).sum_of_turns());
      solved = true;
    } catch (const OverLimit& over) {
      ASSERT_GT(over.bytes, allowed);
      allowed = over.bytes;
      ++refusals;
    }
  }
  EXPECT_GT(refusals, 1);
}

TEST(CopsTable, UsualBoardsFitTheirMemory) {
  Lines one_wall = Board(20, 20).lines();
  one_wall[2][7] = '#';
  EXPECT_LE(table_bytes({{20, 20}}), 64 * mebibyte);
  EXPECT_LE(table_bytes({Board(one_wall)}), 160 * mebibyte);
  EXPECT_LE(table_bytes({{32, 32}}), 512 * mebibyte);
  EXPECT_LE(table_bytes({{100, 100}, 1}), 64 * mebibyte);
  EXPECT_LE(table_bytes({Board(serpentine(100, 100)), 1}), 256 * mebibyte);
  EXPECT_GT(table_bytes({{100, 100}}), std::uint64_t{1} << 36);
}

}  // namespace
}  // namespace recreo::cops
