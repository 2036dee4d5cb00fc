// A student's MATLAB files, as Octave needs them.
#pragma once

#include <map>

#include "grade/languages/matlab/structure.hpp"
#include "grade/running/submission.hpp"

namespace recreo::grade {

// Whose meaning double quotes have. Work with syntax that MATLAB refuses is always read as Octave's.
enum class Dialect { matlab, octave };

struct StudentCode {
  struct File {
    std::string text;
    SubmittedFile origin;
    std::string folder{};  // only for what is in a package or a class
  };

  // By the name that calls each. Every function of the main file, and of a script, has a file of its own.
  std::map<std::string, File, std::less<>> files;
  std::string entry;                   // calls the script, or the main file's first function
  std::vector<std::string> callables;  // the same for each function in the main file's structure

  // Of the main file, and the helpers that it reaches.
  matlab::Names names;
  matlab::Names variables;
  matlab::Names literals;  // in lower case
  bool has_strings = false;
  bool has_properties = false;  // as in handle.Property
  bool has_classes = false;
};

StudentCode student_code(const Submission& submission, Dialect dialect);

}  // namespace recreo::grade
