#include "grade/exercises/exercise.hpp"

#include "grade/exercises/cops/exam.hpp"
#include "grade/exercises/penalties/exam.hpp"
#include "grade/exercises/snakes/exam.hpp"

namespace recreo::grade {

const std::vector<Exercise>& exercises() {
  static const std::vector<Exercise> all{cops_exam::exercise(), snakes_exam::exercise(),
                                         penalties_exam::exercise()};
  return all;
}

}  // namespace recreo::grade
