// One student's files, and which of them is the program to grade.
#pragma once

#include <functional>

#include "grade/classroom/candidates.hpp"
#include "grade/classroom/platforms.hpp"
#include "grade/exams/submission.hpp"

namespace recreo::grade {

struct HandIn {
  Author author{};
  std::string file{};  // the one that was taken, where there was a folder or a zip to take it from
  Submission submission{};
  Text obstacle{};            // why there is nothing to run
  std::vector<Text> notes{};  // on what else was there
  // The right program may be another, or may lack a file, so a check that fails proves nothing.
  bool is_in_doubt = false;
};

// From all that one student handed in.
HandIn hand_in_of(Author author, std::vector<Glanced> files, const Sought& sought);

// The other files of a folder that a program would call by that name, as called_as gives it.
using Beside = std::function<std::vector<Unpacked>(const std::string& name)>;

// For each of the programs in a folder that several students share, with only the files that it names, and
// those that they name. Nothing for one that turns out to be another's helper. The authors are left empty.
std::vector<std::optional<HandIn>> hand_ins_among(std::vector<Unpacked> programs, const Beside& beside,
                                                  const Sought& sought);

// The first few, and how many more.
Text names_in_words(const std::vector<std::string>& paths);
Text note_on_helpers(const std::vector<std::string>& paths);

}  // namespace recreo::grade
