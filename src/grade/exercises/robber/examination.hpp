// Puts the whole exam to one robber. Several threads may each do so with one Exam.
#pragma once

#include "grade/exercises/robber/attempt.hpp"
#include "grade/exercises/robber/sitting.hpp"
#include "grade/running/step_limit.hpp"

namespace recreo::grade::robber {

// Lets through whatever `robber` throws. Each question that the teacher asks for adds to the limit.
Attempt examine(const Exam& exam, Respondent& robber, const Progress& progress = {}, StepLimit limit = {});

// Every check is unknown.
Attempt not_started(const Text& reason, const std::vector<Criterion>& criteria);

}  // namespace recreo::grade::robber
