// Records a model's games: many fair ones, and those few more that reach something rare.
#pragma once

#include "core/work.hpp"
#include "grade/exercises/own/definition.hpp"
#include "grade/running/student.hpp"

namespace recreo::grade::own {

struct Recording {
  Reading reading;
  std::vector<Question> asked;    // with names and menus
  std::vector<int> missed_lines;  // that no game reached, where the language can tell
  Report sample;                  // one game
};

// Throws BadInput for a model that cannot be used, and Interrupted.
Recording record(Student& program, const std::vector<Answers>& entries, const Work& work);

}  // namespace recreo::grade::own
