#pragma once

#include "grade/comparing/checklist.hpp"
#include "grade/exercises/cops/dialogue.hpp"
#include "grade/exercises/exercise.hpp"

namespace recreo::grade::cops_exam {

Exercise exercise();
Statement statement_of(const Settings& settings, Seed seed, const Work& work);
// Plays the program on the board `asked`, on that board with M and N swapped, and with one cop.
std::vector<Check> check_program(Student& student, GameSize asked, const Keyboard& keyboard, Seed seed,
                                 Checklist& checklist);

}  // namespace recreo::grade::cops_exam
