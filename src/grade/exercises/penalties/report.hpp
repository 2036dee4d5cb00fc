// Holds the closing reports of many games to their scores.
#pragma once

#include "grade/exercises/penalties/referee.hpp"

namespace recreo::grade::penalties_exam {

// One side has the most goals and one has none, as the exercise assumes.
bool is_as_assumed(const penalties::Score& score);

// Decides `goals`, `missed`, `by_side`, `most` and `none`.
void judge_reports(const Referee& referee, const std::vector<PlayedShootout>& games, Checklist& checklist);

// "With kicks to the zones 1, 4, 4 and dives to 2, 4, 6".
Text with_kicks(const Referee& referee, const std::vector<Shot>& shots);
// The same kick by kick on the goal, with the `verdict` at the last.
Slides steps_of(const Referee& referee, const std::vector<Shot>& shots, const Text& verdict);

}  // namespace recreo::grade::penalties_exam
