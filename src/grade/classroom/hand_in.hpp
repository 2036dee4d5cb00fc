// One student's files, and which of them may be the program to grade.
#pragma once

#include "grade/classroom/called_games.hpp"
#include "grade/classroom/platforms.hpp"
#include "grade/comparing/check.hpp"
#include "grade/running/submission.hpp"

namespace recreo::grade {

struct Candidate {
  std::string file;
  Submission submission;
  int likeness;
  Role role = Role::program;
  // For a part of a notebook: its code cells, and the code of the whole, which is what people are shown.
  std::vector<int> cells{};
  std::string notebook{};
};

struct HandIn {
  Author author{};
  std::string file{};  // the one that was taken, where there was a folder or a zip to take it from
  Submission submission{};
  Text obstacle{};            // why there is nothing to run
  std::vector<Text> notes{};  // on what else was there
  // Code that is not run, such as a program in Java. After count_best, also the programs that did not count.
  std::vector<SubmittedFile> others{};
  std::string checksum{};  // of all the student's files, whatever their names. It is empty if there are none.
  std::vector<std::string> superseded{};  // the checksums of earlier work, which a correction has replaced
  // The right program may not have been tried, or may lack a file, so a check that fails proves nothing.
  bool is_in_doubt = false;
  // Where there are several programs, until count_best has taken one of them. The called games come last.
  std::vector<Candidate> candidates{};
  // The checks of the student's other programs that may be better, as not all of them are known.
  std::vector<std::vector<Check>> rivals{};

  [[nodiscard]] std::size_t programs() const { return std::max<std::size_t>(candidates.size(), 1); }
  [[nodiscard]] const Submission& program(std::size_t number) const {
    return candidates.empty() ? submission : candidates.at(number).submission;
  }
};

// From all that one student handed in.
HandIn hand_in_of(Author author, std::vector<Preview> files, const WantedProgram& wanted);

// From a program, which comes first, and the files that go with it.
HandIn hand_in_with(std::vector<Preview> files, const WantedProgram& wanted);

// Adds the program that the same student typed into Moodle.
void add_typed_program(HandIn typed, HandIn& work);

// The first four names in quotation marks, and then "3 more".
Text names_in_words(const std::vector<std::string>& paths);
Text note_on_helpers(const std::vector<std::string>& paths);

}  // namespace recreo::grade
