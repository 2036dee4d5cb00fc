// The reports and handouts that Recreo wrote, which a teacher may keep among the students' work.
#pragma once

#include <vector>

#include "core/unpacked.hpp"

namespace recreo::grade {

// Takes out each folder or zip that has nothing else, unless a platform names it as a student's. Gives a note
// that names them, which is empty if there were none.
Text leave_out_own_pages(std::vector<Unpacked>& files);

}  // namespace recreo::grade
