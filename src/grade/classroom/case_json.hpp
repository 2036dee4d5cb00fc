// A case as JSON, for a later run or another worker. Its pictures are left out.
#pragma once

#include "core/json.hpp"
#include "grade/comparing/case.hpp"

namespace recreo::grade {

Json case_json(const Case& game);
// Throws BadInput.
Case case_in(const Json& json);

}  // namespace recreo::grade
