// Works out, from a robber's answers alone, which of the usual mistakes is behind them.
#pragma once

#include "grade/exercises/robber/round.hpp"

namespace recreo::grade::robber {

struct IllegalMove {
  RobberAnswer answer;
  int cop = 0;               // the one he walks into, or 0 for the edge
  bool is_cornered = false;  // he had no safe move

  [[nodiscard]] bool is_like(const IllegalMove& other) const;
};

// The cells that a robber believes to be the board.
struct Area {
  cops::Cell first;
  cops::Cell last;

  [[nodiscard]] bool contains(cops::Cell cell) const {
    return cell.row >= first.row && cell.row <= last.row && cell.col >= first.col && cell.col <= last.col;
  }
};

// A mistake, and how to correct for it so that the rest of the robber's play can be judged.
struct LikelyBug {
  Text mistake{};  // in a few words
  Text advice{};
  std::array<cops::Direction, 4> meant = cops::compass;  // what he means by each of n, s, e and o
  bool swaps_axes = false;
  std::optional<Area> area{};
  int ignored_cop = 0;

  [[nodiscard]] std::vector<RobberAnswer> as_meant(std::vector<RobberAnswer> answers) const;
};

// Whether a cop stands on `cell` or next to it.
bool is_within_reach(const cops::Position& position, cops::Cell cell, int ignored_cop = 0);

std::vector<IllegalMove> illegal_moves_in(const cops::Rules& rules, const std::vector<RobberAnswer>& answers);

// The legal moves that end next to a cop although a safe one was open, leaving out those that `bug` explains.
std::vector<RobberAnswer> needless_risks(const cops::Rules& rules, const std::vector<RobberAnswer>& answers,
                                         const LikelyBug& bug);

// Each has no `mistake` where the answers show none.
LikelyBug bug_behind_illegal_moves(const QuizRound& round);
LikelyBug bug_behind_risks(const std::vector<RobberAnswer>& risks);
// `usual` is the exam's own board, whose size the robber may have written into its code.
LikelyBug mistaken_size(const std::vector<QuizRound>& rounds, const cops::Board& usual);

}  // namespace recreo::grade::robber
