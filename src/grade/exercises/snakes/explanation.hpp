// A departure from the rules as a failed check, with a case that the student can repeat.
#pragma once

#include "grade/comparing/checklist.hpp"
#include "grade/exercises/snakes/fit.hpp"

namespace recreo::grade::snakes_exam {

Check failure_for(const Fit& fit, std::size_t departure, const std::vector<PlayedRace>& games);

// The check that a square of that kind belongs to. A board without that kind has no such check.
std::string check_of(const Course& course, Square kind);

// "With the dice 3, 6, 1", for the first `length` throws.
Text with_dice(const Theory& theory, const Script& script, int length);

// "With the dice … the game should end after 21 throws; yours ends after 23."
Text wrong_length(const Theory& right, const PlayedRace& game);

}  // namespace recreo::grade::snakes_exam
