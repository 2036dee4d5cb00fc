// The files that a student opens, as the lab's editor shows them.
#pragma once

#include <vector>

#include "core/json.hpp"
#include "core/unpacked.hpp"
#include "grade/running/submission.hpp"

namespace recreo::lab {

// Those that are text, without the folder that they all share, and why each of the others is left out. A
// notebook becomes a .py and a Live Script a .m, so that the lines in messages are the editor's.
// `belongTogether` says that they are to join the `present` ones, and not to replace them.
Json editor_files_json(std::vector<Unpacked> files, const std::vector<grade::SubmittedFile>& present);

}  // namespace recreo::lab
