// A student's code as a report shows it.
#pragma once

#include "grade/classroom/result.hpp"

namespace recreo::grade {

// The files of the program that hold code. With `all`, or with no program, those that were not run follow.
std::vector<SubmittedFile> sources_of(const HandIn& work, bool all);

// Each under its name, with the lines that a check blames.
Report program_listing(const Result& result, bool all);

// The lines that were taken out and put in, with their neighbours.
Report change_listing(const Mend& mend);

}  // namespace recreo::grade
