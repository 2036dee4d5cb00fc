// What a teacher has decided about one student's work. It is kept apart from what the checker found.
#pragma once

#include <map>

#include "grade/classroom/hand_in.hpp"
#include "grade/exercises/rubric.hpp"

namespace recreo::grade {

// They keep their share of the highest mark if that changes.
struct Points {
  double value = 0;
  double out_of = 1;

  [[nodiscard]] double under(const Rubric& rubric) const {
    return rounded_points(value / out_of * rubric.out_of);
  }
};

// A copy of the program with a slip put right, whose result counts less a deduction.
struct Mend {
  Submission program{};
  std::vector<SubmittedFile> before{};  // the files that were changed, as they were handed in
  Points deduction{};
};

struct Decision {
  std::map<std::string, Outcome> checks{};  // by their keys
  std::optional<Points> mark{};
  std::optional<Mend> mend{};
  std::string comment{};
  std::optional<Points> sheet_mark{};  // one that the teacher has in Moodle's worksheet
  std::string work{};                  // the checksum of the work that the teacher last looked at
  // The checksums of the lines of earlier comments, which may have reached a worksheet.
  std::vector<std::string> withdrawn{};

  [[nodiscard]] bool affects_mark() const { return !checks.empty() || mark || mend; }
  [[nodiscard]] bool empty() const { return !affects_mark() && !sheet_mark && comment.empty(); }
};

// As a teacher types it. What is absent stays as it is, and what is empty is taken back.
struct DecisionChange {
  bool clears = false;                      // before the rest is applied
  std::map<std::string, Outcome> checks{};  // `unknown` gives one back to the checker
  std::optional<std::string> mark{};
  std::optional<std::string> comment{};
  std::optional<Mend> mend{};
  std::optional<std::string> deduction{};
  bool drops_mend = false;
  bool keeps = false;  // the decision, after another look
};

// Any change but one to the comment alone says that the teacher has looked at `work`. Throws BadInput that
// names the part at fault.
Decision changed(Decision decision, const DecisionChange& change, const HandIn& work, const Rubric& rubric);

// Of a line of a comment, as HTML.
std::string checksum_of_line(std::string_view markup);

// From such as "coin=pass,die=fail". `unknown=pass` stands for the checks whose keys are in `unknown`.
std::map<std::string, Outcome> parse_outcomes(std::string_view typed, const Rubric& rubric,
                                              const std::vector<std::string>& unknown);

// `program` with `edited` in place of their namesakes. Throws BadInput if that changes nothing.
Mend mend_of(const Submission& program, const std::vector<SubmittedFile>& edited);

}  // namespace recreo::grade
