#pragma once

#include "core/work.hpp"
#include "grade/languages/program.hpp"

namespace recreo::grade {

// Has each program make its attempt, `work.threads` at a time, all from the calling thread. One that cannot
// be started has that in its run, unless none can: then the first one's error is thrown. Throws Interrupted
// if `work` says to stop. Whichever way it ends, no process or temporary file is left.
void run_programs(const std::vector<Program>& programs, const Terms& terms,
                  const std::function<Attempt&(std::size_t)>& attempt_of, const Work& work);

}  // namespace recreo::grade
