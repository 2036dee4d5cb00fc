// A student's result as work in progress: what works, the points so far, and the one thing to do next.
#pragma once

#include "grade/classroom/result.hpp"
#include "grade/exercises/exercise.hpp"

namespace recreo::lab {

// The places of the exam's criteria, in the order in which to build a program.
std::vector<std::size_t> building_places(const grade::Exam& exam);

Json progress_json(const grade::Result& result, const grade::Exam& exam, const Text& scope);

}  // namespace recreo::lab
