// Our functions that take the place of MATLAB's. In the `adapter` folder, common_*.m are for both
// interpreters, and octave_*.m and numbl_*.m for one. The common ones rest on what each interpreter defines:
//   recreo_tell(KIND, FIELDS, VALUES)  writes an event of running/listener.hpp; the last two are numbers
//   recreo_mark(KIND, FIELDS)          writes one with the student's line
//   recreo_ask(KIND, FIELDS)           does the same, and gives the checker's reply.
//                                      A watched game has a `state` first, unless a third argument is true.
//   recreo_stop()                      ends the game
//   recreo_object(NUMBERS)             graphics handles for them
#pragma once

#include <map>

#include "grade/languages/matlab/sources.hpp"
#include "grade/running/task.hpp"

namespace recreo::grade::matlab {

// The text of each file, by its path without `.m`.
using FunctionFiles = std::map<std::string, std::string, std::less<>>;

// A file for each function in the sources. Of two with the same name, the first counts.
FunctionFiles function_files(std::initializer_list<std::string_view> sources);

// Adds those of `names` that are `used` and not there yet, as functions with any arguments and results. In
// their `body`, $ is the function's own name.
void add_stand_ins(std::string_view names, std::string_view body, const Names& used, FunctionFiles& files);

// What any work may call. The harmless functions, which do nothing, are there only if it mentions them.
FunctionFiles common_stand_ins(const Sources& sources);

// `system` and `warning`, which Octave's own functions need as they are.
void add_console_stand_ins(const Names& used, FunctionFiles& files);

// The source of the stand-ins of a whole game, which report to the checker.
std::string game_stand_ins(const Task& task);

}  // namespace recreo::grade::matlab
