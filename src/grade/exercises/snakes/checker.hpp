// One program's way through the exam of Snakes and Ladders.
#pragma once

#include "grade/comparing/checklist.hpp"
#include "grade/exercises/snakes/driver.hpp"

namespace recreo::grade::snakes_exam {

std::vector<Check> check_program(Student& student, const std::vector<Theory>& readings,
                                 const Keyboard& keyboard, Seed seed, Checklist& checklist);

}  // namespace recreo::grade::snakes_exam
