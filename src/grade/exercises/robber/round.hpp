// Starts a robber, asks it positions on one board, and stops it.
#pragma once

#include "grade/exercises/robber/exam.hpp"
#include "grade/exercises/robber/failure.hpp"
#include "grade/running/runner.hpp"

namespace recreo::grade::robber {

// The move, which may be illegal, or what went wrong.
using MoveOrFailure = std::variant<cops::Direction, RobberFailure>;

// `is_function` is false for a program that prints its answers.
MoveOrFailure reply_in(const Trace& trace, bool is_function);
MoveOrFailure ask(Runner& robber, const cops::Rules& rules, const cops::Position& position);

// Stops the robber. `position` and `reply` are those of the last question.
RobberRun finish(Runner& robber, const cops::Rules& rules, const cops::Position& position,
                 const MoveOrFailure& reply);

struct RobberAnswer {
  cops::Position position;
  std::optional<cops::Direction> played;  // nothing after an error
};

struct QuizRound {
  cops::Rules rules;
  RobberRun run{};
  std::vector<RobberAnswer> answers{};
};

// Asks the first `questions` positions of the Deck. Stops early if `budget` runs out or the robber cannot go
// on.
QuizRound play_round(Runner& robber, const cops::Rules& rules, std::int64_t questions, Seconds budget,
                     const Progress& progress = {});

}  // namespace recreo::grade::robber
