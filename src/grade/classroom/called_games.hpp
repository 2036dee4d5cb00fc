// A function or a module that another file calls may be the game itself, as when a script plays it 500 times.
#pragma once

#include "grade/classroom/candidates.hpp"

namespace recreo::grade {

enum class Role {
  program,         // no other file uses it
  called_game,     // another does, but it has a loop and chance, as a game would
  repeated_game,   // and a program with no chance of its own calls it in a `for`
  whole_notebook,  // whose parts are tried before it
};

struct CalledGame {
  std::size_t number;  // among the files
  Role role;
};

// A few at most, the likeliest first. The files' helpers must be marked.
std::vector<CalledGame> called_games_among(const std::vector<Preview>& files, const WantedProgram& wanted);

}  // namespace recreo::grade
