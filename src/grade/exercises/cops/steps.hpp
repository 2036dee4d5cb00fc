// A game with a program, as a case to run beside the rules.
#pragma once

#include "grade/comparing/case.hpp"
#include "grade/exercises/cops/played_game.hpp"

namespace recreo::grade::cops_exam {

// Up to the first draw or question after event `last`.
Case case_of(const PlayedGame& game, std::size_t last = SIZE_MAX);

}  // namespace recreo::grade::cops_exam
