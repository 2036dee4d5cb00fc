// Of a student's several programs, each is tried and the best counts.
#pragma once

#include "grade/classroom/hand_in.hpp"
#include "grade/exercises/rubric.hpp"

namespace recreo::grade {

// Of those that were tried. A tie goes to the first, which looks most like the exercise.
std::size_t best_of(const std::vector<Candidate>& candidates, const Rubric& rubric,
                    const std::vector<Attempt>& attempts);

// Whether the program after those attempts is worth trying. A called game is only where the programs fall
// short.
bool has_more_to_try(const HandIn& work, const Rubric& rubric, const std::vector<Attempt>& attempts);

// `attempts` has one for each program that was tried. Makes the best program the work's submission, adds a
// note that says so, and gives its attempt.
Attempt count_best(HandIn& work, const Rubric& rubric, std::vector<Attempt> attempts);

}  // namespace recreo::grade
