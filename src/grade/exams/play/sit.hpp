// From a submission to its checks, in the steps that every way of running a program shares.
#pragma once

#include "grade/exams/exercise.hpp"
#include "grade/exams/play/student.hpp"
#include "grade/exams/step_limit.hpp"
#include "grade/exams/submission.hpp"

namespace recreo::grade {

// Why the main file cannot take this exam at all, or nothing.
Text why_unfit(const Exam& exam, const Submission& submission);

// Every check is unknown.
std::vector<Check> checks_after(const Exam& exam, const Finale& refusal);

// At the limit, the checks that are not yet settled are unknown.
std::vector<Check> checks_of(const Exam& exam, Student& student, const StepLimit& limit = {});

// Adds the text of the line to blame.
void quote_source(Finale& finale, const Submission& submission);

}  // namespace recreo::grade
