// Tells a lack of this machine's from a student's slip.
#pragma once

#include "grade/languages/c/complaints.hpp"

namespace recreo::grade::building {

// What the program needs and is not here, or nothing if the error would stop it on any computer.
Text lack_behind(const Complaint& error, const Sources& sources);

}  // namespace recreo::grade::building
