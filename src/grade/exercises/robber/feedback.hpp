// What the author of one robber reads.
#pragma once

#include "grade/exercises/robber/result.hpp"

namespace recreo::grade::robber {

// The built-in robbers' figures, for comparison, on the positions that a program answered.
struct Baselines {
  MoveTally greedy{};
  MoveTally random{};
};

// Rounding must not give 100% to a robber who is not perfect.
double shown_score(double score, double highest_imperfect);
Text score_of(const MoveTally& tally);
Text mean_loss_of(const MoveTally& tally);

// The figures, what went wrong, and the worst positions.
Report feedback_on(const RobberExam& exam, const RobberResult& result, const Baselines& baselines);

// Says so if the robber is the unchanged example or gave too few answers, and is otherwise empty.
Text remark_on(const RobberResult& result);

// The part of a report that tells what went wrong with a program, and where. Empty if nothing did.
Report diagnosis(const RobberResult& result);

}  // namespace recreo::grade::robber
