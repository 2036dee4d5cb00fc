#pragma once

#include "grade/exercises/exercise.hpp"

namespace recreo::grade::snakes_exam {

Exercise exercise();
Statement statement_of(const Settings& settings, Seed seed);

}  // namespace recreo::grade::snakes_exam
