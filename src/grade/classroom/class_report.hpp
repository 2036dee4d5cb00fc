// How the class did: its table, its spreadsheet and its JSON.
#pragma once

#include "games/findings.hpp"
#include "grade/classroom/gradebook.hpp"

namespace recreo::grade {

// For one student, their student_report; for several, the class's.
Findings findings_of(const Gradebook& book, bool suggests_case = false);

// What the class's report has besides each student's mark and remarks.
Report class_summary(const Gradebook& book);

}  // namespace recreo::grade
