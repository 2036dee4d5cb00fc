// Judges what a program says at the end of a race, given the rules that it was found to play by.
#pragma once

#include "grade/comparing/checklist.hpp"
#include "grade/exercises/snakes/driver.hpp"

namespace recreo::grade::snakes_exam {

// Decides `plays` and `winner`, and gives the player who really begins with each coin, where the words tell.
std::vector<int> judge_reports(const Theory& theory, const std::vector<PlayedRace>& games, int coins,
                               Checklist& checklist);

}  // namespace recreo::grade::snakes_exam
