// The checks that make up a robber's mark.
#pragma once

#include "grade/comparing/check.hpp"
#include "grade/exercises/robber/round.hpp"

namespace recreo::grade::robber {

struct Rounds {
  Round own_board;
  // None where the first was not worth following up.
  std::vector<Round> oblong{};
  std::vector<Round> one_cop{};
};

// One for each criterion. A mistake fails the first check that shows it, and the others are judged past it.
std::vector<Check> checks_of(const RobberExam& exam, const Rounds& rounds);

}  // namespace recreo::grade::robber
