// A class that has been examined.
#pragma once

#include "grade/classroom/result.hpp"

namespace recreo::grade {

struct Gradebook {
  Rubric rubric;
  Overview overview;
  std::vector<Text> notes;  // on the class as a whole
  std::vector<Result> results;

  [[nodiscard]] std::vector<Author> authors() const {
    return mapped(results, [](const Result& result) { return result.work.author; });
  }
  // Whether the exam also gives scores, as the robber's does.
  [[nodiscard]] bool is_ranked() const { return !overview.headings.empty(); }
};

}  // namespace recreo::grade
