// From the files, folders and zips that were named to a list of students.
#pragma once

#include "front/cli/invocation.hpp"
#include "grade/classroom/roll.hpp"

namespace recreo::cli {

struct Submissions {
  grade::Roll roll;  // in the order of the arguments
  // For each student: the executable or command that stands in place of source files, if there is one.
  std::vector<std::vector<std::string>> commands;
};

// One that cannot be read has that as its obstacle, unless none can: then the first one's BadInput is thrown.
Submissions submissions_of(const Invocation& invocation, const grade::Sought& sought);

}  // namespace recreo::cli
