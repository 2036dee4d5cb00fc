// Marks, reports and decisions, in the shapes of web/lab/protocol.ts.
#pragma once

#include "core/json.hpp"
#include "grade/classroom/student_report.hpp"
#include "grade/comparing/case_run.hpp"

namespace recreo::lab {

// One line of the class's list.
Json row_json(int student, const grade::Result& result);

// Null where there is no line.
Json place_json(const grade::Site& site);
Json explanation_json(const grade::Explanation& explanation, const grade::Result& result);
Json checks_json(const grade::Result& result);
Json review_json(const grade::Result& result);
Json step_json(const grade::RunStep& step);

grade::DecisionChange change_in(const Json& request);

}  // namespace recreo::lab
