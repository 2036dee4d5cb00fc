#pragma once

#include "grade/exercises/penalties/reports.hpp"

namespace recreo::grade::penalties_exam {

// Decides `keeper`, and fails `goals` if the wrong kicks count as goals.
void judge_keeper(Pitch& pitch, const Referee& referee, Checklist& checklist);

// Decides `goals`, `missed` and `by_side`, for a game that should have `kicks`. Gives the scores by side as
// the reports have them.
std::vector<penalties::Score> judge_counts(Pitch& pitch, const Reports& reports, int kicks,
                                           Checklist& checklist);

// Decides `most` and `none`. It is enough to agree with the program's `own` scores.
void judge_extremes(const Reports& reports, const std::vector<penalties::Score>& own, Checklist& checklist);

}  // namespace recreo::grade::penalties_exam
