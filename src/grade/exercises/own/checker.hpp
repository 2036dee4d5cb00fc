// Checks a program against one model's games.
#pragma once

#include "grade/comparing/checklist.hpp"
#include "grade/exercises/own/pairing.hpp"

namespace recreo::grade::own {

// The best checks that any reading gives. `blank` has none of them decided.
Checklist check_program(Student& student, const Definition& definition, const Keyboard& keyboard, Seed seed,
                        const Checklist& blank);

}  // namespace recreo::grade::own
