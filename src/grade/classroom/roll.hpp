// Who handed in what, from the files of the folders and zips that a teacher has.
#pragma once

#include "grade/classroom/hand_in.hpp"

namespace recreo::grade {

struct Roll {
  std::vector<HandIn> students{};
  std::vector<Text> notes{};  // on the files that are nobody's
};

// From one folder or zip, whose own name begins every path. It may hold a class or one student's work, and
// `is_one_of_several` makes the second likelier. Throws BadInput if it holds nothing or too many students,
// or if two people might be taken for one. It has no students if it holds only Recreo's own pages.
Roll roll_of(std::vector<Unpacked> files, const WantedProgram& wanted, bool is_one_of_several = false);

// Moodle gives a student's files and typed text a folder each, which may have been named one by one. Leaves
// one row for both.
void join_moodles_parts(const std::vector<Roll*>& rolls);

// Throws BadInput for more than the limit.
void require_class_size(std::size_t students);

}  // namespace recreo::grade
