// Finds a function in a student's MATLAB file.
#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "grade/exams/attempt.hpp"

namespace recreo::grade {

// Saved as `name`.m, `text` gives Octave a function `name` that is the one sought. Its lines keep their
// numbers.
struct FunctionFile {
  std::string name;
  std::string text;
};

// The function with one of the names sought, or else the one that the file opens with.
std::variant<FunctionFile, Problem> function_file(std::string_view source, const Function& sought);

}  // namespace recreo::grade
