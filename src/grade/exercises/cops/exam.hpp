#pragma once

#include "grade/exercises/exercise.hpp"

namespace recreo::grade::cops_exam {

Exercise exercise();
Statement statement_of(const Settings& settings, Seed seed, const Work& work);

}  // namespace recreo::grade::cops_exam
