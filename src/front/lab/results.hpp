// Marks and reports, in the shapes of web/lab/protocol.ts.
#pragma once

#include "core/json.hpp"
#include "grade/classroom/gradebook.hpp"

namespace recreo::lab {

// One line of the class's list, from a book that has only that student.
Json row_json(const grade::Gradebook& page);

// What the class's report has besides that list.
Json overview_json(const grade::Gradebook& book);

Json report_json(const grade::Gradebook& book, std::size_t student);

// The case of a check, move by move. Where the exam gives no steps, its pictures are the steps.
Slides steps_of(const grade::Check& check);

}  // namespace recreo::lab
