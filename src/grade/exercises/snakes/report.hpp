// Judges what a program says at the end of a race, by what really happened in it.
#pragma once

#include "grade/exercises/snakes/reading.hpp"

namespace recreo::grade::snakes_exam {

// For a program whose games never end.
void fail_unprinted_report(Checklist& checklist);

// Decides `plays` and `winner`, and gives the player who begins after each opening, as the program calls him.
std::vector<int> judge_reports(const Reading& reading, const std::vector<double>& openings,
                               Checklist& checklist);

}  // namespace recreo::grade::snakes_exam
