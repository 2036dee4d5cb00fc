// What MATLAB code takes for granted and Octave lacks, from the octave_*.m files in ../adapter.
#pragma once

#include "grade/languages/matlab/octave/student_code.hpp"

namespace recreo::grade {

// The text of each file, by its path without `.m`.
using FunctionFiles = std::map<std::string, std::string, std::less<>>;

// A file for each function in `source`.
FunctionFiles function_files(std::string_view source);

// For Octave's path.
FunctionFiles library_for(const StudentCode& code);

// These replace functions that Octave's own rely on, so they go where only the student's code finds them.
FunctionFiles wrappers_for(const StudentCode& code);

}  // namespace recreo::grade
