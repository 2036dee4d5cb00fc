// A variable that is read before it is set holds whatever was in the memory. The checks are made with 0
// there, and again with rubbish, and one that passes only one way fails.
#pragma once

#include <functional>

#include "grade/comparing/check.hpp"
#include "grade/running/listener.hpp"

namespace recreo::grade {

// Makes all the checks again, with rubbish in the first `count` of the locals.
using CheckAgain = std::function<std::vector<Check>(int count)>;

// `checks` were made with no rubbish. A variable that breaks the game as a whole costs only `basic_check`.
std::vector<Check> with_unset_variables(std::vector<Check> checks, const std::vector<Local>& locals,
                                        const CheckAgain& check_again, std::string_view basic_check);

}  // namespace recreo::grade
