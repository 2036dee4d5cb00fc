#pragma once

#include "grade/languages/language.hpp"

namespace recreo::grade {

Adapter numbl_adapter(const Submission& submission, const Task& task);
Text why_not_in_numbl(const Submission& submission);

}  // namespace recreo::grade
