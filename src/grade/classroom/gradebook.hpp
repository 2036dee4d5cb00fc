// A class that has been examined.
#pragma once

#include "grade/classroom/roll.hpp"
#include "grade/classroom/rubric.hpp"
#include "grade/exercises/verdicts.hpp"

namespace recreo::grade {

// A check as people are told of it. An optional part that was not attempted is a failure only to JSON and
// CSV.
enum class Standing { pass, fail, skipped, unknown };

struct Gradebook {
  Roll roll;
  Rubric rubric;
  Verdicts verdicts;  // with a program for each student

  [[nodiscard]] std::size_t size() const { return roll.students.size(); }
  [[nodiscard]] const std::vector<Check>& checks(std::size_t student) const {
    return verdicts.programs[student].checks;
  }
  // Whether the exam also gives scores, as the robber's does.
  [[nodiscard]] bool is_ranked() const { return !verdicts.headings.empty(); }

  // It allows for any doubt about the work, besides the unknown checks.
  [[nodiscard]] MarkRange range(std::size_t student) const;
  [[nodiscard]] std::optional<double> mark(std::size_t student) const { return range(student).mark(); }
  // Where unknown optional checks would raise a mark, says which and how far. Otherwise it is empty.
  [[nodiscard]] Text left_out(std::size_t student) const;
  // Why there is no mark, and what else the teacher should know about the work.
  [[nodiscard]] std::vector<Text> remarks(std::size_t student) const;
  [[nodiscard]] std::vector<Text> names_of_checks(std::size_t student, Standing standing) const;
};

Text name_of(Outcome outcome);  // its key is as JSON spells it

Standing standing_of(const Check& check);
Text name_of(Standing standing);
std::string style_of(Standing standing);  // its name in a page's CSS

}  // namespace recreo::grade
