// One student's mark: what the checker found, with the teacher's decision laid over it.
#pragma once

#include "grade/classroom/decision.hpp"
#include "grade/exercises/attempt.hpp"

namespace recreo::grade {

// A check as people are told of it. An optional part that was not attempted is a failure only to JSON and
// CSV.
enum class Standing { pass, fail, skipped, unknown };

struct Result {
  // `mended` is the attempt at the decision's mend, if it has one.
  Result(Rubric marked_by, HandIn handed_in, Attempt own, Decision decided = {},
         std::optional<Attempt> mended = {});

  // It allows for any doubt about the work, besides the unknown checks.
  [[nodiscard]] MarkRange range() const;
  [[nodiscard]] std::optional<double> mark() const { return range().mark(); }
  // The same, were there no mark in the worksheet.
  [[nodiscard]] MarkRange own_range() const;
  // The mark that a teacher gave outright, here or in the worksheet.
  [[nodiscard]] std::optional<double> set_mark() const;
  [[nodiscard]] bool is_decided() const { return decision.affects_mark() || sheet_mark; }
  // Whether the work has changed since the decision.
  [[nodiscard]] bool is_outdated() const { return !decision.empty() && decision.work != work.checksum; }
  [[nodiscard]] const Submission& checked_program() const {
    return decision.mend ? decision.mend->program : work.submission;
  }

  // A student is to see one mark, so one that stays in the worksheet stands, unless a decision gives another.
  void take_sheet_mark(std::optional<double> mark);

  // Where unknown optional checks would raise a mark, says which and how far. Otherwise it is empty.
  [[nodiscard]] Text left_out() const;
  // Why there is no mark, and what else the teacher should know about the work.
  [[nodiscard]] std::vector<Text> remarks() const;
  [[nodiscard]] std::vector<Text> names_of_checks(Standing standing) const;
  // The keys of the checks that "the unknown" stands for. Optional work is not granted unseen. Once all are
  // settled it stands for those that were unknown, so that a wrong choice is easily put right.
  [[nodiscard]] std::vector<std::string> unknown_checks() const;

  Rubric rubric;
  HandIn work;
  Decision decision;
  MarkRange automatic;               // before any decision
  Attempt attempt;                   // of the checked program
  std::vector<Check> checks;         // the attempt's, but for those that the teacher settled
  std::optional<double> sheet_mark;  // only while it stands: see take_sheet_mark
  bool is_unchecked = false;         // a program is still to be run
};

Standing standing_of(const Check& check);
Text name_of(Standing standing);
std::string style_of(Standing standing);  // its name in a page's CSS

}  // namespace recreo::grade
