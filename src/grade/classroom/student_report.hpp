// What one student reads.
#pragma once

#include "grade/classroom/gradebook.hpp"

namespace recreo::grade {

// A line for each check, each failure's case with its pictures, and then the mark.
Report student_report(const Gradebook& book, std::size_t student);

// The parts of that report, which the lab sets out in its own way.
struct Explanation {
  Text heading;
  const Check* check;
};
Report preface_of(const Gradebook& book, std::size_t student);
Table checks_table(const Rubric& rubric, const std::vector<Check>& checks);
// Checks that have one cause, such as a syntax error, share its explanation.
std::vector<Explanation> explanations_of(const Gradebook& book, std::size_t student);
Text mark_in_words(const Gradebook& book, std::size_t student);
// What may still change the mark. It is empty if nothing may.
Text note_on_mark(const Gradebook& book, std::size_t student);

// A sentence or two, for a gradebook.
Text short_comment(const Gradebook& book, std::size_t student);

Text in_words(Status status);

}  // namespace recreo::grade
