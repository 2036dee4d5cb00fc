#pragma once

#include "grade/exams/exercise.hpp"

namespace recreo::grade::cops_exam {

Exercise exercise();

}  // namespace recreo::grade::cops_exam
