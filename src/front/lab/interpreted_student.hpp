// A whole program in the lab's interpreter.
#pragma once

#include "front/lab/interpreter.hpp"
#include "grade/exercises/exercise.hpp"
#include "grade/running/step_limit.hpp"

namespace recreo::lab {

// Whatever is wrong with the work is in the checks.
std::vector<grade::Check> examine(const grade::Exam& exam, const grade::Submission& submission,
                                  const grade::Allowance& allowance, const Interpreter& interpreter,
                                  const grade::StepLimit& limit);

}  // namespace recreo::lab
