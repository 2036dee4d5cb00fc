// Puts a whole program through an exam.
#pragma once

#include <functional>

#include "grade/exercises/exercise.hpp"
#include "grade/running/allowance.hpp"
#include "grade/running/submission.hpp"

namespace recreo::grade {

// Waits until it is done, and may be called from several threads at once. Whatever is wrong with the work is
// in the checks. Throws Error for a missing interpreter or compiler, and Interrupted once `go_on` is false.
// Whichever way it ends, no process or temporary file is left.
std::vector<Check> examine(const Exam& exam, const Submission& submission, const Allowance& allowance,
                           const std::function<bool()>& go_on);

}  // namespace recreo::grade
