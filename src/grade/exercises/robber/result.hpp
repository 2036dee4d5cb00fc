#pragma once

#include "grade/exercises/robber/failure.hpp"
#include "grade/exercises/robber/tally.hpp"

namespace recreo::grade::robber {

// Fewer answers than this say too little about a robber, unless no more were asked for.
constexpr std::int64_t least_answers = 100;

// What the exam keeps of one program, as the details of its Attempt.
struct Result {
  Run run{};  // on the exam's own board, as is the tally
  Tally tally{};
  std::vector<Check> checks{};
  bool is_example = false;  // handed back unchanged

  [[nodiscard]] bool can_be_scored(const RobberExam& exam) const {
    if (run.status() == Status::graded) return true;
    return run.status() != Status::unknown && tally.asked >= std::min(least_answers, exam.terms.questions);
  }
};

}  // namespace recreo::grade::robber
