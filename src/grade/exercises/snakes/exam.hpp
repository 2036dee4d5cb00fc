#pragma once

#include "grade/comparing/checklist.hpp"
#include "grade/exercises/exercise.hpp"
#include "grade/exercises/snakes/race.hpp"

namespace recreo::grade::snakes_exam {

Exercise exercise();
Statement statement_of(const Settings& settings, Seed seed);
std::vector<Check> check_program(Student& student, const Course& course, const Keyboard& keyboard, Seed seed,
                                 Checklist& checklist);

}  // namespace recreo::grade::snakes_exam
