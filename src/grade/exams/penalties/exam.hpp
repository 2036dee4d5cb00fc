#pragma once

#include "grade/exams/exercise.hpp"

namespace recreo::grade::penalties_exam {

Exercise exercise();

}  // namespace recreo::grade::penalties_exam
