#pragma once

#include "grade/exercises/exercise.hpp"

namespace recreo::grade::penalties_exam {

Exercise exercise();
Statement statement_of(const Settings& settings, Seed seed);

}  // namespace recreo::grade::penalties_exam
