// What can go wrong with a robber, and what each kind of trouble costs it.
#pragma once

#include "games/cops/rules.hpp"
#include "grade/exercises/attempt.hpp"
#include "grade/running/connection.hpp"

namespace recreo::grade::robber {

// Its site names a file only if that is a helper, and not the main file.
struct RobberFailure : Ending {
  std::string signature{};                   // how the function should begin, where it was not found
  std::optional<cops::Position> position{};  // where it first happened
  std::string as_asked{};                    // that position, as a call or a line to try
  std::int64_t times = 1;

  [[nodiscard]] bool is_like(const RobberFailure& other) const {
    return cause == other.cause && site.line == other.site.line && site.file == other.site.file;
  }
};

// False for a failure that costs only one answer.
bool ends_run(Ending::Cause cause);
bool concerns_a_position(Ending::Cause cause);
Status status_after(Ending::Cause cause);
// As JSON spells it.
std::string_view name_of(Ending::Cause cause);

// How a program behaved from its start to its stop, apart from how good its moves were.
struct RobberRun {
  Usage usage{};
  bool is_function = false;  // otherwise it reads its questions by itself
  Allowance allowance{Settings{}};
  std::int64_t questions = 0;           // that it was to answer
  std::int64_t answered = 0;            // counting those answered with an error
  std::vector<RobberFailure> errors{};  // the first few that differ
  std::optional<RobberFailure> stop{};  // why it was not asked everything

  [[nodiscard]] Status status() const { return stop ? status_after(stop->cause) : Status::graded; }
  [[nodiscard]] bool failed() const { return is_failure(status()); }
  // The errors, and then the stop if that is a failure too.
  [[nodiscard]] std::vector<RobberFailure> failures() const {
    return failed() ? errors + std::vector{*stop} : errors;
  }
};

// What went wrong, and then how to fix it.
Text explanation(const RobberRun& run, const RobberFailure& failure);

}  // namespace recreo::grade::robber
