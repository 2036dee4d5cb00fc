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
  // `own` has the owner's words in the folder's own name.
  FolderListing(const Entries& entries, const WantedProgram& wanted, const OwnerWords& own = {});

  Entries programs;  // with helpers, and programs in other languages
  Entries others;    // data, documents, and the folders that are parts of a program
  std::map<std::string_view, Entries> folders;  // which may be students'

  // The programs, and the folders with one, whose names may be a person's.
  std::vector<std::string> names;
  bool has_usual_name = false;  // another is named after the work, such as `escaleras`

  // Whether the folder that a teacher names holds a class. In doubt it does: an extra row for a student's
  // second version is easy to spot, but a classmate taken for a second version loses a mark.
  bool is_class = false;

  // Whether a folder inside a class holds several people's work, and so is not one student's.
  [[nodiscard]] bool has_people() const { return names.size() > 1; }
};

// Takes out of `names` those that recur in the folders of one class. If Ana and Luis each have `escaleras.py`
// and `ahorcado.py`, then `ahorcado` is another exercise and not a person.
void drop_exercise_names(std::vector<FolderListing>& listings);

}  // namespace recreo::grade
