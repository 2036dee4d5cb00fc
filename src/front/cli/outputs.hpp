#pragma once

#include "front/cli/invocation.hpp"

namespace recreo::cli {

// Throws now what writing --out or --csv would throw after the work is done. Also refuses to write over a
// file that the command reads or writes otherwise, or over someone's work.
void check_outputs(const Invocation& invocation);

// Shows what solving, simulating or grading found, in each of the ways asked for.
void present(const Invocation& invocation, const std::function<Findings(const Work&)>& find);

}  // namespace recreo::cli
