// `grade --case`: one program's failure, step by step.
#pragma once

#include "front/cli/admission.hpp"

namespace recreo::cli {

// The place of the check that --case names. Throws BadInput for another name, or for a class.
std::size_t check_to_run(const Invocation& invocation, const Admission& admission,
                         const grade::Record& record);

// For a student who has a result. Once the check no longer fails, it runs the case that was last shown for
// it.
void show_case(const Invocation& invocation, const Admission& admission, const grade::Record& record,
               std::size_t check);

}  // namespace recreo::cli
