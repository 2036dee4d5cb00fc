// One program's exam, from its first game to its checks.
#pragma once

#include "grade/comparing/checklist.hpp"
#include "grade/comparing/keyboard.hpp"

namespace recreo::grade::penalties_exam {

std::vector<Check> check_program(Student& student, int kicks, const Keyboard& keyboard, Seed seed,
                                 Checklist& checklist);

}  // namespace recreo::grade::penalties_exam
