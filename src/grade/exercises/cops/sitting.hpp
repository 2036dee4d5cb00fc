// One program's exam, from its first game to its checks.
#pragma once

#include "grade/comparing/checklist.hpp"
#include "grade/comparing/keyboard.hpp"
#include "grade/exercises/cops/game.hpp"

namespace recreo::grade::cops_exam {

// It is played on the board `asked`, on that board turned round, and with one cop.
std::vector<Check> sit(Student& student, Size asked, const Keyboard& keyboard, Seed seed,
                       Checklist& checklist);

}  // namespace recreo::grade::cops_exam
