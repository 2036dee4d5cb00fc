// Puts the whole exam to one robber.
#include <algorithm>

#include "grade/comparing/checklist.hpp"
#include "grade/exercises/robber/checks.hpp"
#include "grade/exercises/robber/example.hpp"
#include "grade/exercises/robber/positions.hpp"
#include "grade/exercises/robber/result.hpp"

namespace recreo::grade::robber {
namespace {

// One side is shorter than the usual board's, and one is longer.
constexpr int short_side = 4;
constexpr int long_side = 7;
constexpr std::int64_t further_questions = 200;
constexpr int parts_of_budget = 6;
constexpr std::uint64_t steps_for_a_question = 500;

// In a start of its own, as a robber may rightly work out a table once, for the first board that it sees.
Round further_round(Runner& robber, const cops::Rules& rules, Terms terms) {
  terms.questions = std::min(further_questions, count_positions(rules));
  terms.allowance.budget = std::max(terms.allowance.budget / parts_of_budget,
                                    std::min(terms.allowance.budget, terms.allowance.for_answer(0)));
  return play_round(robber, rules, terms);
}

Result result_of(const RobberExam& exam, Runner& robber, const Progress& progress) {
  const Round round = play_round(robber, exam.rules, exam.terms, progress);
  const std::vector<SubmittedFile>& files = robber.submission().files;
  Result result{round.run, tally_of(exam, round.answers), {}, !files.empty() && is_example(files[0].content)};
  Rounds rounds{round};
  if (result.can_be_scored(exam) && !result.run.failed() && result.tally.errors < result.tally.asked) {
    if (exam.terms.questions < std::min(further_questions, count_positions(exam.rules)))
      rounds.own_board = further_round(robber, exam.rules, exam.terms);
    rounds.oblong = {further_round(robber, {{short_side, long_side}, exam.rules.cops}, exam.terms),
                     further_round(robber, {{long_side, short_side}, exam.rules.cops}, exam.terms)};
    rounds.one_cop = {exam.rules.cops == 1 ? rounds.own_board
                                           : further_round(robber, {exam.rules.board, 1}, exam.terms)};
  }
  result.checks = checks_of(exam, rounds);
  return result;
}

Result in_best_reading(const RobberExam& exam, Runner& robber, const Progress& progress) {
  Result result = result_of(exam, robber, progress);
  if (result.tally.errors == 0 || result.run.status() == Status::unknown || !robber.use_second_reading())
    return result;
  // What fails in one reading and is faultless in the other was written for the other.
  Result other = result_of(exam, robber, progress);
  return other.tally.errors == 0 && !other.run.failed() ? other : result;
}

}  // namespace

Attempt RobberExam::examine(const Submission& submission, const Host& host, const StepLimit& limit,
                            const Progress& progress) const {
  Runner robber(submission, terms, host);
  Result result;
  try {
    const StepCounter counter(
        {limit.go_on, limit.most + steps_for_a_question * static_cast<std::uint64_t>(terms.questions)});
    result = in_best_reading(*this, robber, progress);
  } catch (const OutOfSteps& reason) {
    result.run.stop = Failure{{Fault::checker_limit, {}, reason.message()}};
    result.checks = Checklist(criteria()).close(reason.message());
  }
  return {result.checks, {}, result};
}

}  // namespace recreo::grade::robber
