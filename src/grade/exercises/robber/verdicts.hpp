#pragma once

#include "grade/exercises/robber/attempt.hpp"
#include "grade/exercises/robber/checks.hpp"
#include "grade/exercises/verdicts.hpp"

namespace recreo::grade::robber {

// Also puts the exam to the built-in robbers. Throws Interrupted if `work` says to stop.
Verdicts verdicts_on(const Exam& exam, const std::vector<Attempt>& attempts, const Work& work);

}  // namespace recreo::grade::robber
