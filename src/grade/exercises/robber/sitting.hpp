// One start of a robber, on one board.
#pragma once

#include <functional>

#include "grade/exercises/robber/exam.hpp"

namespace recreo::grade::robber {

std::optional<cops::Direction> direction_in(const std::string& answer);

// The move, which may be illegal, or what went wrong.
std::variant<cops::Direction, Problem> ask(Respondent& robber, const cops::Rules& rules,
                                           const cops::Position& position);

struct Answer {
  cops::Position position;
  std::optional<cops::Direction> played;  // nothing after an error
};

struct Sitting {
  cops::Rules rules;
  Terms terms;
  Run run{};
  std::vector<Answer> answers{};
};

using Progress = std::function<void(double share_done)>;

// Asks the positions at the top of the Deck, until they are answered, time is up, or no more can be learnt.
Sitting sit(Respondent& robber, const cops::Rules& rules, const Terms& terms, const Progress& progress = {});

}  // namespace recreo::grade::robber
