// An edit may rename a variable, move it into a function, or swap what two of them stand for.
#pragma once

#include "grade/comparing/case_inputs.hpp"

namespace recreo::grade {

// The case, with each variable that the rules speak of replaced by the one that now behaves as it did, or as
// it should. One that still does either keeps its name, and so does one that no other is like.
Case with_present_names(Case game, const Trace& trace, const CaseInputs& inputs);

}  // namespace recreo::grade
