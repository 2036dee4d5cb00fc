// A case on the board.
#pragma once

#include "grade/exercises/snakes/reading.hpp"
#include "scene/report.hpp"

namespace recreo::grade::snakes_exam {

// The first `length` throws of a race, each with what the rules make of it.
Case case_of(const Reading& reading, const Race& race, std::size_t length = SIZE_MAX);

// Both squares on the board. Empty for a board that is too large to read.
Report picture_of(const snakes::Rules& rules, int right, int found);

}  // namespace recreo::grade::snakes_exam
