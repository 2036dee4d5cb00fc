// Runs the programs of a class that have no result yet, and saves the results as they come.
#pragma once

#include "front/cli/submissions.hpp"
#include "grade/classroom/grader.hpp"

namespace recreo::cli {

// Applies a change to the record, wherever that is kept.
using RecordUpdate = std::function<void(const std::function<void(grade::Record&)>& change)>;

// Work that cannot be started gets that as its obstacle. If none at all can, gives the first error.
// After Ctrl-C it saves what it has, and throws Interrupted.
std::exception_ptr run_class(std::vector<grade::Entry> students, const grade::Grader& grader,
                             const Submissions& given, const RecordUpdate& update, const Work& machine);

}  // namespace recreo::cli
