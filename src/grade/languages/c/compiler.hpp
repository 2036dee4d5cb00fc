// Builds a student's C or C++ program.
#pragma once

#include <optional>

#include "grade/languages/workspace.hpp"
#include "grade/running/ending.hpp"

namespace recreo::grade {

struct Additions {
  std::vector<std::string> flags{};  // for each step, compiling and linking
  // Saved where `Workspace::own` finds them. The sources among them are linked in, and may replace any
  // function that stands in for one of Windows.
  std::vector<SubmittedFile> files{};
  std::vector<std::string> students_flags{};  // only for compiling the student's files
  bool names_divisors = false;                // see Sources
};

// Makes the workspace's own file `program` from its copy of the work, or says why that cannot be done.
// Helpers are linked in if the main file needs any. Throws Error for a missing compiler.
std::optional<Ending> compile(Workspace& workspace, const Submission& submission, const Additions& additions);

}  // namespace recreo::grade
