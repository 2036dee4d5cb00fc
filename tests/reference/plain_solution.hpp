// Holds the fast solver to the plain one, on boards of any shape.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <sstream>

#include "games/cops/solver/table.hpp"
#include "reference/plain_cops.hpp"

namespace recreo::cops {

using Lines = std::vector<std::string>;

inline std::string picture_of(const Rules& rules) {
  std::ostringstream text;
  text << rules.cops << " cops" << (rules.wait ? ", wait" : "");
  for (const std::string& line : rules.board.lines()) text << '\n' << line;
  return text.str();
}

// What a Solution should hold, worked out position by position from the plain solver.
class PlainSolution {
 public:
  explicit PlainSolution(const Rules& rules) : rules_(rules), positions_(reference::all_positions(rules)) {
    expected_.oracle = reference::solve_plainly(rules);
    for (const Position& position : positions_) count(position);
    choose_best_cops();
  }

  void expect_match(int threads = 1) const {
    SCOPED_TRACE(picture_of(rules_));
    const Solution fast = solve_with_totals(rules_, {threads});
    for (const Position& at : positions_) {
      ASSERT_EQ(fast.oracle(at), expected_.oracle(at))
          << "cops " << at.cops[0].row << ',' << at.cops[0].col << ' ' << at.cops[1].row << ','
          << at.cops[1].col << ", robber " << at.robber.row << ',' << at.robber.col;
    }
    EXPECT_EQ(fast.starts, expected_.starts);
    EXPECT_EQ(fast.starts_by_turns, expected_.starts_by_turns);
    if (positions_.empty()) return;
    EXPECT_EQ(fast.best_cops, expected_.best_cops);
    EXPECT_EQ(fast.capture_time, expected_.capture_time);
  }

 private:
  void count(const Position& position) {
    if (!is_legal_start(position)) return;
    ++expected_.starts;
    const Turns turns = expected_.oracle(position);
    if (turns == never) return;
    auto& counts = expected_.starts_by_turns;
    counts.resize(std::max<std::size_t>(counts.size(), turns + 1));
    ++counts[turns];
  }

  void choose_best_cops() {
    std::pair best{never, never};
    for (auto next = positions_.begin(); next != positions_.end();) {
      const auto cops = next->cops;
      int safe = 0;
      Turns longest = 0;
      for (; next != positions_.end() && next->cops == cops; ++next) {
        const Turns turns = expected_.oracle(*next);
        if (turns == never)
          ++safe;
        else
          longest = std::max(longest, turns);
      }
      if (std::pair{safe, longest} >= best) continue;
      best = {safe, longest};
      expected_.best_cops = cops;
      expected_.capture_time = safe == 0 ? longest : never;
    }
  }

  Rules rules_;
  std::vector<Position> positions_;
  Solution expected_;
};

// Walls fall anywhere, so the floor may have dead ends, separate parts and cells with no way out.
inline Lines scattered(std::mt19937& random, int rows, int cols, unsigned percent_walls) {
  Lines lines(rows, std::string(cols, '.'));
  for (std::string& line : lines) {
    for (char& cell : line) cell = random() % 100 < percent_walls ? '#' : '.';
  }
  return lines;
}

template <class Check>
void for_each_variant(const Board& board, Check check) {
  for (const int cops : {1, 2}) {
    for (const bool wait : {false, true}) check(Rules{board, cops, wait});
  }
}

void expect_every_variant_matches(const Board& board) {
  for_each_variant(board, [](const Rules& rules) { PlainSolution(rules).expect_match(); });
}

}  // namespace recreo::cops
