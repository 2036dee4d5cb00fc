#pragma once

#include "grade/exercises/exercise.hpp"

namespace recreo::grade::penalties_exam {

Exercise exercise();

}  // namespace recreo::grade::penalties_exam
