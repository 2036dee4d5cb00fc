// One program's exam, from its first game to its checks.
#pragma once

#include "grade/exams/play/diagnosis.hpp"
#include "grade/exams/play/keyboard.hpp"

namespace recreo::grade::penalties_exam {

std::vector<Check> sit(Student& student, int kicks, const Keyboard& keyboard, Seed seed,
                       Checklist& checklist);

}  // namespace recreo::grade::penalties_exam
