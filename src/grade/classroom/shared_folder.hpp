// Several students' files in one folder, with only their names and contents to say whose each is.
#pragma once

#include <functional>

#include "grade/classroom/hand_in.hpp"

namespace recreo::grade {

// The other files of a folder that a program would call by that name, as called_as gives it.
using Beside = std::function<std::vector<Unpacked>(const std::string& name)>;

// For each of the programs in a folder that several students share, with only the files that it names, and
// those that they name. Nothing for one that turns out to be another's helper. The authors are left empty.
std::vector<std::optional<HandIn>> hand_ins_among(std::vector<Unpacked> programs, const Beside& beside,
                                                  const Sought& sought);

}  // namespace recreo::grade
