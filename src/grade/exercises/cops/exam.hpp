#pragma once

#include "grade/exercises/exercise.hpp"

namespace recreo::grade::cops_exam {

Exercise exercise();

}  // namespace recreo::grade::cops_exam
