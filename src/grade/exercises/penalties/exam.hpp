#pragma once

#include "grade/comparing/checklist.hpp"
#include "grade/comparing/keyboard.hpp"
#include "grade/exercises/exercise.hpp"

namespace recreo::grade::penalties_exam {

Exercise exercise();
Statement statement_of(const Settings& settings, Seed seed);
std::vector<Check> check_program(Student& student, int kicks, const Keyboard& keyboard, Seed seed,
                                 Checklist& checklist);

}  // namespace recreo::grade::penalties_exam
