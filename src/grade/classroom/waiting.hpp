// The work that waits for a teacher, and why.
#pragma once

#include "grade/classroom/result.hpp"

namespace recreo::grade {

struct Wait {
  Text reason;        // in a few words
  std::string group;  // the same for all the work that one decision may settle
};

// Nothing for work that has its mark, or is still to be checked.
std::optional<Wait> wait_of(const Result& result);

// Says how many students have no mark, and how many need another look. It is empty if none does.
Text what_is_left(const std::vector<Result>& results);

}  // namespace recreo::grade
