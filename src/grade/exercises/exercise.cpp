#include "grade/exercises/exercise.hpp"

#include "grade/comparing/checklist.hpp"
#include "grade/exercises/cops/exam.hpp"
#include "grade/exercises/own/exam.hpp"
#include "grade/exercises/penalties/exam.hpp"
#include "grade/exercises/robber/exam.hpp"
#include "grade/exercises/snakes/exam.hpp"
#include "grade/languages/language.hpp"

namespace recreo::grade {

Attempt Exam::not_started(const Text& obstacle) const {
  return {Checklist(criteria()).close(obstacle), obstacle};
}

std::vector<std::string> Exam::extensions() const { return program_extensions(); }

const std::vector<Exercise>& exercises() {
  static const std::vector all{cops_exam::exercise(), snakes_exam::exercise(), penalties_exam::exercise(),
                               robber::exercise(), own::exercise()};
  return all;
}

const Exercise& exercise_named(const std::string& name) {
  return exercises()[parse_name(name, mapped(exercises(), &Exercise::name))];
}

}  // namespace recreo::grade
