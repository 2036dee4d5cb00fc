#pragma once

#include <string>

#include "text/text.hpp"

namespace recreo::grade {

// What an interpreter or a compiler found wrong with a student's code.
struct Complaint {
  std::string message;  // in the tool's own words
  std::string file{};   // as the submission names it, where one is to blame
  int line = 0;         // from 1
  bool is_syntax = false;
  // Why the code may be right all the same, where it was written. If there is one, nothing may be failed.
  Text doubt{};
};

}  // namespace recreo::grade
