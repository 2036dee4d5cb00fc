#include "grade/exercises/robber/examination.hpp"

#include <algorithm>

#include "grade/exercises/robber/checks.hpp"
#include "grade/exercises/robber/example.hpp"
#include "grade/exercises/robber/positions.hpp"

namespace recreo::grade::robber {
namespace {

// One side is shorter than the usual board's, and one is longer.
constexpr int short_side = 4;
constexpr int long_side = 7;
constexpr std::int64_t further_questions = 200;
constexpr int parts_of_budget = 6;
constexpr std::uint64_t steps_for_a_question = 500;

// In a start of its own, as a robber may rightly work out a table once, for the first board that it sees.
Sitting sit_further(Respondent& robber, const cops::Rules& rules, Terms terms) {
  terms.questions = std::min(further_questions, count_positions(rules));
  terms.allowance.budget = std::max(terms.allowance.budget / parts_of_budget,
                                    std::min(terms.allowance.budget, terms.allowance.for_answer(0)));
  return sit(robber, rules, terms);
}

Attempt attempt_of(const Exam& exam, Respondent& robber, const Progress& progress) {
  const Sitting sitting = sit(robber, exam.rules, exam.terms, progress);
  Attempt attempt{sitting.run, tally_of(exam, sitting.answers), {}, is_example(robber.source())};
  Sittings sittings{sitting};
  if (attempt.can_be_scored(exam) && !attempt.run.failed() && attempt.tally.errors < attempt.tally.asked) {
    if (exam.terms.questions < std::min(further_questions, count_positions(exam.rules)))
      sittings.own_board = sit_further(robber, exam.rules, exam.terms);
    sittings.oblong = {sit_further(robber, {{short_side, long_side}, exam.rules.cops}, exam.terms),
                       sit_further(robber, {{long_side, short_side}, exam.rules.cops}, exam.terms)};
    sittings.one_cop = {exam.rules.cops == 1 ? sittings.own_board
                                             : sit_further(robber, {exam.rules.board, 1}, exam.terms)};
  }
  attempt.checks = checks_of(exam, sittings);
  return attempt;
}

Attempt in_best_reading(const Exam& exam, Respondent& robber, const Progress& progress) {
  Attempt attempt = attempt_of(exam, robber, progress);
  if (attempt.tally.errors == 0 || attempt.run.status() == Status::unknown || !robber.read_otherwise())
    return attempt;
  // What fails in one reading and is faultless in the other was written for the other.
  Attempt other = attempt_of(exam, robber, progress);
  return other.tally.errors == 0 && !other.run.failed() ? other : attempt;
}

Attempt not_judged(Fault fault, const Text& reason, const std::vector<Criterion>& criteria) {
  return {.run = {.stop = Problem{.fault = fault, .reason = reason}},
          .checks = mapped(criteria, [&](const Criterion& criterion) {
            return Check{criterion.name.key(), Outcome::unknown, reason};
          })};
}

}  // namespace

Attempt examine(const Exam& exam, Respondent& robber, const Progress& progress, StepLimit limit) {
  limit.most += steps_for_a_question * static_cast<std::uint64_t>(exam.terms.questions);
  try {
    const StepCounter counter(std::move(limit));
    return in_best_reading(exam, robber, progress);
  } catch (const OutOfSteps& reason) {
    return not_judged(Fault::checker_limit, reason.message(), criteria());
  }
}

Attempt not_started(const Text& reason, const std::vector<Criterion>& criteria) {
  return not_judged(Fault::cannot_start, reason, criteria);
}

}  // namespace recreo::grade::robber
