// Where a MATLAB program is entered, in either interpreter.
#pragma once

#include "grade/languages/matlab/structure.hpp"
#include "grade/running/adapter.hpp"
#include "grade/running/submission.hpp"

namespace recreo::grade::matlab {

struct Entry {
  Entry(const Submission& submission, const Task& task);

  // A function that is part of a script may fail only because the script was not run.
  void excuse_globals(Ending& ending) const;

  // For a call, the function with one of the names sought, or else the one that the file opens with. For a
  // game, the latter, or one with no name if the file is a script.
  Definition function{};
  std::size_t place = 0;      // of that function in the structure
  bool needs_script = false;  // for its global variables
  Adapter adapter{};          // with all that does not depend on the interpreter
};

}  // namespace recreo::grade::matlab
