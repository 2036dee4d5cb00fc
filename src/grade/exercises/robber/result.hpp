#pragma once

#include "grade/exercises/robber/tally.hpp"

namespace recreo::grade::robber {

// Fewer answers than this say too little about a robber, unless no more were asked for.
constexpr std::int64_t least_answers = 100;

// How one program did.
struct RobberResult {
  RobberRun run{};  // on the exam's own board, as is the tally
  MoveTally tally{};
  bool is_example = false;  // handed back unchanged

  [[nodiscard]] bool can_be_scored() const {
    if (run.status() == Status::graded) return true;
    return run.status() != Status::unknown && tally.asked >= std::min(least_answers, run.questions);
  }
  // A robber that failed shows no score, as a spreadsheet may sum or sort scores without their status.
  [[nodiscard]] bool has_score() const { return can_be_scored() && !run.failed(); }
};

// Whether it is one of the starter robbers in examples/, but for its comments and spaces.
bool is_example(std::string_view source);

struct QuizRounds {
  QuizRound own_board;
  // Both are empty if the robber failed on the exam's own board.
  std::vector<QuizRound> oblong{};
  std::vector<QuizRound> one_cop{};
};

// One for each criterion. A mistake fails only the first check that shows it, and the later ones correct for
// it.
std::vector<Check> checks_of(const RobberExam& exam, const QuizRounds& rounds);

struct Quiz : RobberResult {
  std::vector<Check> checks;
};

// Plays all the rounds.
Quiz take_quiz(const RobberExam& exam, Runner& robber, const StepLimit& limit, const Progress& progress);
// Throws Interrupted if `work` says to stop.
Attempt attempt_from(const RobberExam& exam, const Quiz& result, const Work& work = {});

}  // namespace recreo::grade::robber
