#include "grade/exams/exercise.hpp"

#include "grade/exams/cops/exam.hpp"
#include "grade/exams/penalties/exam.hpp"
#include "grade/exams/snakes/exam.hpp"

namespace recreo::grade {

const std::vector<Exercise>& exercises() {
  static const std::vector<Exercise> all{cops_exam::exercise(), snakes_exam::exercise(),
                                         penalties_exam::exercise()};
  return all;
}

}  // namespace recreo::grade
