#pragma once

#include "grade/exercises/exercise.hpp"

namespace recreo::grade::snakes_exam {

Exercise exercise();

}  // namespace recreo::grade::snakes_exam
