#pragma once

#include "grade/languages/language.hpp"

namespace recreo::grade {

ProgrammingLanguage matlab_language();

// Its parts, in the folder of each interpreter.
Adapter octave_adapter(const Submission& submission, const Task& task, Workspace& workspace);
Adapter numbl_adapter(const Submission& submission, const Task& task);
Text why_not_in_numbl(const Submission& submission);

}  // namespace recreo::grade
