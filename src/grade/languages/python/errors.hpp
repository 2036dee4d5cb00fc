// Puts what Python and its adapter say of a bad ending into words for the student.
#pragma once

#include "grade/running/ending.hpp"
#include "grade/running/submission.hpp"

namespace recreo::grade {

void explain_python(Ending& ending, const Submission& submission, bool is_in_lab, bool is_live);

}  // namespace recreo::grade
