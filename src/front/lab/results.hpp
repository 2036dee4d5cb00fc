// Marks, reports and decisions, in the shapes of web/lab/protocol.ts.
#pragma once

#include "core/json.hpp"
#include "grade/classroom/result.hpp"

namespace recreo::lab {

// One line of the class's list.
Json row_json(int student, const grade::Result& result);

Json report_json(const grade::Result& result, const Text& scope);
Json review_json(const grade::Result& result, const Text& scope);

grade::DecisionChange change_in(const Json& request);

// The case of a check, move by move. Where it has no steps, as in a record, its pictures are the steps.
Slides steps_of(const grade::Check& check);

}  // namespace recreo::lab
