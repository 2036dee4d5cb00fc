// A record as the browser stores it, in parts, so that a save costs only what changed and two tabs write
// different things. A part is a line: its key, a space, and its JSON, or nothing once it is removed.
#pragma once

#include <set>

#include "grade/classroom/record_json.hpp"

namespace recreo::lab {

class ChangedParts {
 public:
  // With the order of the students.
  void add_heading() { has_heading_ = true; }
  void drop_heading() { has_heading_ = false; }
  void add(const grade::Entry& entry, grade::Part part) { parts_.emplace(entry.key, part); }
  void add_all(const grade::Entry& entry);

  // Their lines, after which none has changed.
  std::string take(const grade::Record& record);

 private:
  bool has_heading_ = false;
  std::set<std::pair<std::string, grade::Part>> parts_;
};

// Lines that have been read, so that damage is found before the record changes.
class LoadedParts {
 public:
  // Throws BadInput for a part that is damaged, newer, or of another exercise than `record`.
  LoadedParts(std::string_view lines, const grade::Record& record);

  void apply_to(grade::Record& record) &&;

  std::optional<grade::Record> heading;  // with no students

 private:
  std::vector<std::string> order_;
  std::map<std::string, std::optional<grade::Entry>> entries_;  // by key; nothing for one that was removed
};

}  // namespace recreo::lab
