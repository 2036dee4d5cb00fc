// All that is known of a class: its settings, each student's work and results, and the teacher's decisions.
#pragma once

#include "grade/classroom/result.hpp"

namespace recreo::grade {

// An attempt says what it was made from, so one that arrives late, or from another command, is never taken
// for another program's. Each of the three is a checksum.
struct Run {
  std::string program{};
  std::string rules{};
  std::string options{};
  Attempt attempt{};
};

struct Entry {
  std::string key{};  // no other entry has it, and it never changes
  HandIn work{};
  std::vector<Run> runs{};  // one at most for each program
  Decision decision{};
};

struct Record {
  std::string exercise{};
  Settings::Values settings{};
  std::vector<SubmittedFile> given{};  // the teacher's files, which every program gets
  std::vector<Text> notes{};           // on the files that are nobody's
  std::vector<Entry> students{};

  [[nodiscard]] std::vector<Author> authors() const {
    return mapped(students, [](const Entry& entry) { return entry.work.author; });
  }
};

std::string checksum_of_files(const std::vector<SubmittedFile>& files);

// So that reports which are made later, without the worksheet, give the same mark.
void remember_sheet_mark(const Result& result, Entry& entry);

// Replaces any run of the same program, and drops those of programs that the student no longer has.
void add_runs(Entry& entry, std::vector<Run> runs);

}  // namespace recreo::grade
