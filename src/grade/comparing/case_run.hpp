// Runs a case again, with the same program or an edited one, and sets each step beside the rules.
#pragma once

#include "grade/comparing/case.hpp"
#include "grade/running/runner.hpp"
#include "scene/report.hpp"

namespace recreo::grade {

struct RunStep {
  Text given{};     // its draws and answers
  Report output{};  // what the program showed
  Table variables{};
  std::vector<Text> rules{};
  std::function<Picture()> picture{};  // by the rules
  Text verdict{};                      // on the variables that the rules speak of, where they were seen
  bool is_wrong = false;
  Text ending{};  // of the last step
  Site site{};    // a line to look at, where it went wrong
};

// There is always one, for the start. Lets through what the runner throws.
std::vector<RunStep> run_case(const Case& game, Runner& runner);

}  // namespace recreo::grade
