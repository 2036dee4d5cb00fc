// A student's MATLAB files, as Octave needs them.
#pragma once

#include <map>

#include "grade/languages/matlab/sources.hpp"

namespace recreo::grade {

// Whose meaning double quotes have. Work with syntax that MATLAB refuses is always read as Octave's.
enum class Dialect { matlab, octave };

struct StudentCode : matlab::Sources {
  StudentCode(const Submission& submission, Dialect dialect);

  // Calls the script, or the main file's first function.
  [[nodiscard]] const std::string& entry() const { return reached.front().name; }

  struct File {
    std::string text;
    SubmittedFile origin;
    std::string folder{};  // only for what is in a package or a class
  };

  // By the name that calls each. Every function of the main file, and of a script, has a file of its own.
  std::map<std::string, File, std::less<>> files;
  std::vector<std::string> callables;  // the name that calls each function in the main file's structure
  bool has_strings = false;
};

}  // namespace recreo::grade
