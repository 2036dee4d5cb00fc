// One start of a robber, on one board.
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

// Stops the robber, whose reply to the position that it was asked last is `reply`.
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

// Asks the positions at the top of the Deck, until they are answered, time is up, or no more can be learnt.
QuizRound play_round(Runner& robber, const cops::Rules& rules, std::int64_t questions, Seconds budget,
                     const Progress& progress = {});

}  // namespace recreo::grade::robber
