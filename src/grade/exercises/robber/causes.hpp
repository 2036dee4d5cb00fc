// Works out, from a robber's answers alone, which of the usual mistakes is behind them.
#pragma once

#include "grade/exercises/robber/round.hpp"

namespace recreo::grade::robber {

// A move that breaks the rules.
struct Slip {
  Answer answer;
  int cop = 0;               // the one he walks into, or 0 for the edge
  bool is_cornered = false;  // he had no safe move

  [[nodiscard]] bool is_like(const Slip& other) const;
};

// The cells that a robber takes for the board.
struct Area {
  cops::Cell first;
  cops::Cell last;

  [[nodiscard]] bool contains(cops::Cell cell) const {
    return cell.row >= first.row && cell.row <= last.row && cell.col >= first.col && cell.col <= last.col;
  }
};

// A mistake, and how to see past it to the rest of the robber's play.
struct Cause {
  Text mistake{};  // in a few words
  Text advice{};
  std::array<cops::Direction, 4> meant = cops::compass;  // by each direction that he answers
  bool swaps_axes = false;
  std::optional<Area> area{};
  int ignored_cop = 0;

  [[nodiscard]] std::vector<Answer> as_meant(std::vector<Answer> answers) const;
};

std::vector<Slip> slips_in(const cops::Rules& rules, const std::vector<Answer>& answers);

// The legal moves that end next to a cop although another did not, as far as the robber can see, given
// `cause`.
std::vector<Answer> needless_risks(const cops::Rules& rules, const std::vector<Answer>& answers,
                                   const Cause& cause);

// Each has no `mistake` where the answers show none.
Cause cause_of_slips(const Round& round);
Cause cause_of_risks(const std::vector<Answer>& risks);
// `usual` is the board on which the robber kept to the edges.
Cause mistaken_size(const std::vector<Round>& rounds, const cops::Board& usual);

}  // namespace recreo::grade::robber
