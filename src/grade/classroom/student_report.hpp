// What one student reads.
#pragma once

#include "grade/classroom/gradebook.hpp"

namespace recreo::grade {

// A line for each check, each failure's case with its pictures, and then the mark.
Report student_report(const Gradebook& book, std::size_t student);

// A sentence or two, for a gradebook.
Text short_comment(const Gradebook& book, std::size_t student);

Text in_words(Status status);

}  // namespace recreo::grade
