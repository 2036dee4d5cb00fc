// Whether a folder that follows no platform's naming holds one student's work or several students'.
#pragma once

#include <map>

#include "grade/classroom/candidates.hpp"
#include "grade/classroom/file_names.hpp"

namespace recreo::grade {

// A file, seen from one of the folders that it is in.
struct FolderEntry {
  std::string_view path;
  Preview* file;
};
using Entries = std::vector<FolderEntry>;

// If one folder holds everything: goes into it, and gives its name.
std::optional<std::string_view> unwrap(Entries& entries);

// What lies directly in a folder.
struct FolderListing {
  // `own` is the label of the folder itself.
  FolderListing(const Entries& entries, const WantedProgram& wanted, const OwnerWords& own = {});

  Entries programs;  // with helpers, and programs in other languages
  Entries others;    // data, documents, and the folders that are parts of a program
  std::map<std::string_view, Entries> folders;  // which may be students'

  // Of the programs, and of the folders that hold one, those whose names may be somebody's.
  std::vector<std::string> names;
  bool has_usual_name = false;  // one of the others is called as work is, such as `escaleras`

  // For the folder that a teacher names. A student's second version as a row of its own is plain to see, but
  // a classmate taken for a second version loses a mark, so where it could be either, it is a class.
  bool is_class = false;

  // For a folder among others, which is a student's unless the names in it say otherwise.
  [[nodiscard]] bool has_people() const { return names.size() > 1; }
};

// Of the folders of one class. Names that recur in them beside a usual one are those of other exercises.
void drop_exercise_names(std::vector<FolderListing>& listings);

}  // namespace recreo::grade
