// Where each student's report goes, in a folder or a zip.
#pragma once

#include "grade/classroom/platforms.hpp"
#include "text/text.hpp"

namespace recreo::grade {

// One for each student. No two are alike, and none leads out of the folder. For Moodle and Canvas they are
// the names that the platform needs in order to take the files back.
std::vector<std::string> feedback_paths(const std::vector<Author>& authors, Language language);

}  // namespace recreo::grade
