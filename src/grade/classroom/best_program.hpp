// Of a student's several programs, each is tried and the best counts.
#pragma once

#include "grade/classroom/hand_in.hpp"
#include "grade/classroom/rubric.hpp"

namespace recreo::grade {

// `attempts` has one for each of the work's programs. Makes the best program the work's submission, adds a
// note that says so, and gives its attempt.
Attempt count_best(HandIn& work, const Rubric& rubric, std::vector<Attempt> attempts);

}  // namespace recreo::grade
