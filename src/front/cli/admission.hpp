// Brings the arguments of `grade` into a record: the settings, the work and the worksheet.
#pragma once

#include "front/cli/submissions.hpp"
#include "grade/classroom/grader.hpp"
#include "grade/classroom/worksheet.hpp"

namespace recreo::cli {

struct Admission {
  grade::Grader grader;
  Submissions given{};       // its students have moved into the record
  std::vector<Text> news{};  // of who joined
  std::optional<grade::Worksheet> worksheet{};
  std::vector<Text> worksheet_notes{};
};

inline bool names_work(const Invocation& invocation) {
  return !invocation.operands.empty() || !invocation.program.empty();
}

void require_one_student(std::size_t students, std::string_view flag);

// Whatever can be refused is refused here, before anything runs or is saved.
Admission admit(const Invocation& invocation, grade::Record& record);

}  // namespace recreo::cli
