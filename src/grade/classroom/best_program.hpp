// Of a student's several programs, each is tried and the best counts.
#pragma once

#include "grade/classroom/hand_in.hpp"
#include "grade/classroom/rubric.hpp"

namespace recreo::grade {

// There is an attempt for each of the work's programs. Makes the best the work's submission, with a note that
// says so, and gives its attempt.
Attempt count_best(HandIn& work, const Rubric& rubric, std::vector<Attempt> attempts);

}  // namespace recreo::grade
