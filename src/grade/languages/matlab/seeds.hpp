// Whether a MATLAB program seeds its generator in the same way each time that it is run.
#pragma once

#include "grade/languages/matlab/sources.hpp"

namespace recreo::grade::matlab {

// Whether every seed is made only of what is written in the code. The value of any other proves nothing: our
// pauses take no time, and the checker repeats draws and answers that would differ for the student.
bool has_fixed_seeds(const Sources& sources);

}  // namespace recreo::grade::matlab
