// From a submission to its checks, in the steps that every way of running a program shares.
#pragma once

#include "grade/exercises/exercise.hpp"
#include "grade/running/step_limit.hpp"
#include "grade/running/student.hpp"
#include "grade/running/submission.hpp"

namespace recreo::grade {

// Why the main file cannot take this exam at all, or nothing.
Text why_unfit(const Exam& exam, const Submission& submission);

// Every check is unknown.
std::vector<Check> checks_after(const Exam& exam, const Ending& refusal);

// At the limit, the checks that are not yet settled are unknown.
std::vector<Check> checks_of(const Exam& exam, Student& student, const StepLimit& limit = {});

// Adds the text of the line to blame.
void quote_source(Ending& ending, const Submission& submission);

}  // namespace recreo::grade
