// Loose files, which may be several students' and the teacher's, with only their names and contents to say
// whose each is.
#pragma once

#include <functional>

#include "grade/classroom/hand_in.hpp"

namespace recreo::grade {

struct LooseFiles {
  std::vector<Preview> programs;  // with any helpers among them
  // The other files of the folder that a program would call by that name, as called_as gives it.
  std::function<std::vector<Unpacked>(const std::string& name)> beside;
  // Whether the folder has other people's work too. Asked once `beside` has given all that is wanted of it.
  std::function<bool()> holds_others;
  bool are_named = false;  // the teacher named these files, so all may use their helpers
  // The other C and C++ files of the folder, and of its `src` and `include`, where a named program needs
  // them.
  std::vector<Preview> project{};
};

// A hand-in for each of the programs, with the files that it names and those that they name. In a shared
// folder it gets only those that are clearly its author's: `ana_datos.txt` for `ana.py`, or a helper that
// nobody else uses. Nothing for a file that turns out to be another's helper. The authors are left empty.
std::vector<std::optional<HandIn>> hand_ins_among(LooseFiles files, const WantedProgram& wanted);

}  // namespace recreo::grade
