#include "grade/exams/exercise.hpp"

#include "grade/exams/snakes/exam.hpp"

namespace recreo::grade {

const std::vector<Exercise>& exercises() {
  static const std::vector<Exercise> all{snakes_exam::exercise()};
  return all;
}

}  // namespace recreo::grade
