// Finds a beginner's slips of syntax, and says in plain words how to mend them.
#pragma once

#include <optional>

#include "grade/languages/matlab/structure.hpp"
#include "grade/running/ending.hpp"

namespace recreo::grade::matlab {

struct Slip {
  int line = 0;
  Text advice;
  bool is_missed_by_numbl = false;  // which would run it as something else
};

// The first in a file. Work that `is_for_octave` may assign in a condition.
std::optional<Slip> slip_in(std::string_view source, bool is_for_octave);

// The first syntax in a file that Octave accepts and MATLAB refuses.
std::optional<Slip> octave_syntax_in(std::string_view source);

// The place of an `=` in the condition that follows this token, or 0.
int assignment_in_condition(const Tokens& tokens, int keyword);

// Gives an interpreter's syntax error the line and the advice of the slip in its file, which often lies
// before the place where a parser gives up. False if there is none, or the error is an earlier one.
bool explain_syntax(Ending& error, std::string_view source, bool is_for_octave);

}  // namespace recreo::grade::matlab
