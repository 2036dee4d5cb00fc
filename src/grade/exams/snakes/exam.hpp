#pragma once

#include "grade/exams/exercise.hpp"

namespace recreo::grade::snakes_exam {

Exercise exercise();

}  // namespace recreo::grade::snakes_exam
