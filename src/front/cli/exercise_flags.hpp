// What sets an exercise up. `grade` and `handout` both take it, so that a sheet is what is then checked.
#pragma once

#include "games/game.hpp"
#include "grade/exercises/exercise.hpp"

namespace recreo::cli {

// Null for a game that is no exercise.
const grade::Exercise* exercise_for(const About& about);

// Both leave out how a program is run, which is the same for all.
std::optional<std::vector<Setting>> exercise_flags(const About& about);
std::vector<Setting> robber_flags();

}  // namespace recreo::cli
