// Runs a student's program, and asks it one question at a time.
#pragma once

#include <functional>
#include <memory>

#include "grade/running/respondent.hpp"
#include "grade/running/submission.hpp"

namespace recreo::grade {

// A .m, .py, C or C++ file.
bool is_source(std::string_view name);

// Throws BadInput, with what to do instead.
void require_executable(const std::string& path);

// A submission that is no source file is taken for an executable.
// Each thread may have its own. These throw BadInput for a file or command that is not there to run, and
// Error for a missing interpreter or compiler. They and the Respondent throw Interrupted once `go_on` is
// false. Whichever way it ends, no process or temporary file is left.
std::unique_ptr<Respondent> respondent_for(Submission submission, const Terms& terms,
                                           std::function<bool()> go_on = {});
std::unique_ptr<Respondent> respondent_for(std::vector<std::string> command, const Terms& terms,
                                           std::function<bool()> go_on = {});

}  // namespace recreo::grade
