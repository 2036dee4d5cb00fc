// Of a student's several programs, each is tried and the best counts.
#pragma once

#include "grade/classroom/hand_in.hpp"
#include "grade/classroom/rubric.hpp"

namespace recreo::grade {

// `results` has the checks of each of the work's programs. Makes the best the work's submission, with a note
// that says so, and gives its number.
std::size_t count_best(HandIn& work, const Rubric& rubric, const std::vector<std::vector<Check>>& results);

}  // namespace recreo::grade
