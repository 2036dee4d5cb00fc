// A case on the board.
#pragma once

#include "grade/exercises/snakes/race.hpp"
#include "scene/report.hpp"

namespace recreo::grade::snakes_exam {

// The first `length` throws of a race, with the `verdict` at the last.
Slides steps_of(const snakes::Rules& rules, const Race& race, std::size_t length, const Text& verdict);

// A short way to a wrong throw, and then that throw with the square where the program has the player.
Slides steps_to(const snakes::Rules& rules, const Throw& wrong, const Text& verdict);

// Both squares on the board. Empty for a board that is too large to read.
Report picture_of(const snakes::Rules& rules, int right, int found);

}  // namespace recreo::grade::snakes_exam
