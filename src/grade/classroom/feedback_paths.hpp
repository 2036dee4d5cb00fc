// Where each student's report goes, in a folder or a zip.
#pragma once

#include "grade/classroom/roll.hpp"

namespace recreo::grade {

// All different, and none leads out of the folder. Those of Moodle's and Canvas's students are as the
// platform takes them back.
std::vector<std::string> feedback_paths(const Roll& roll, Language language);

}  // namespace recreo::grade
