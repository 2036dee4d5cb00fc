// One student's files, and which of them is the program to grade.
#pragma once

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

// From a program that is already chosen, which comes first, and the files that go with it.
HandIn hand_in_with(std::vector<Glanced> files);

// The first few, and how many more.
Text names_in_words(const std::vector<std::string>& paths);
Text note_on_helpers(const std::vector<std::string>& paths);

}  // namespace recreo::grade
