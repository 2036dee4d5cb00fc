// What MATLAB code takes for granted and Octave lacks, from the files in ../adapter.
#pragma once

#include "grade/languages/matlab/octave/student_code.hpp"
#include "grade/languages/matlab/stand_ins.hpp"

namespace recreo::grade {

// For Octave's path.
matlab::FunctionFiles library_for(const StudentCode& code);

// These replace functions that Octave's own rely on, so they go where only the student's code finds them.
matlab::FunctionFiles wrappers_for(const StudentCode& code);

}  // namespace recreo::grade
