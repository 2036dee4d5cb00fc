#pragma once

#include "grade/languages/language.hpp"

namespace recreo::grade {

Adapter octave_adapter(const Submission& submission, const Task& task, Workspace& workspace);

}  // namespace recreo::grade
