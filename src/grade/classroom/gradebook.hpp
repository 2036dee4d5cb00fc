// A class that has been examined.
#pragma once

#include "grade/classroom/roll.hpp"
#include "grade/classroom/rubric.hpp"
#include "grade/exercises/verdicts.hpp"

namespace recreo::grade {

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

  [[nodiscard]] std::optional<double> mark(std::size_t student) const;
  // Why there is no mark, and what else the teacher should know about the work.
  [[nodiscard]] std::vector<Text> remarks(std::size_t student) const;
  [[nodiscard]] std::vector<Text> names_of_checks(std::size_t student, Outcome outcome) const;
};

Text name_of(Outcome outcome);  // its key is as JSON spells it

}  // namespace recreo::grade
