// The sheet that sets an exercise, and its answer key.
#pragma once

#include "grade/exercises/rubric.hpp"
#include "grade/exercises/statement.hpp"

namespace recreo::grade {

Report handout_of(const Statement& statement, const Rubric& rubric);

// The same sheet, followed by the answers and their charts, which may take long to find.
Report key_of(const Statement& statement, const Rubric& rubric, const Work& work);

}  // namespace recreo::grade
