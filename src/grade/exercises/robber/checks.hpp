// The checks that make up a robber's mark.
#pragma once

#include "grade/comparing/check.hpp"
#include "grade/exercises/robber/sitting.hpp"

namespace recreo::grade::robber {

std::vector<Criterion> criteria();

struct Sittings {
  Sitting own_board;
  // None where the first was not worth following up.
  std::vector<Sitting> oblong{};
  std::vector<Sitting> one_cop{};
};

// One for each criterion. A mistake fails the first check that shows it, and the others are judged past it.
std::vector<Check> checks_of(const Exam& exam, const Sittings& sittings);

}  // namespace recreo::grade::robber
