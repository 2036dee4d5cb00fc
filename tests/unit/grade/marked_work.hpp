// Results that need no program.
#pragma once

#include "grade/classroom/gradebook.hpp"

namespace recreo::grade {

inline Rubric rubric_with(Settings::Values values = {}) {
  const Text rule = verbatim("A rule.");
  return {{{say("die", "dado"), rule, 3},
           {say("coin", "moneda"), rule, 1},
           {say("replay", "repeticion"), rule, 2, true}},
          Settings(std::move(values))};
}

// A letter for each check: pass, fail, skipped or unknown.
inline std::vector<Check> checks_like(std::string_view letters) {
  std::vector<Check> checks;
  for (const char letter : letters) {
    const Outcome outcome = letter == 'p' ? Outcome::pass : letter == 'u' ? Outcome::unknown : Outcome::fail;
    checks.push_back({.name = rubric_with().criteria[checks.size()].name.key(),
                      .outcome = outcome,
                      .message = verbatim("Why."),
                      .mistake = verbatim("a <bad> die"),
                      .is_skipped = letter == 's'});
  }
  return checks;
}

inline Gradebook book_of(const std::vector<std::string_view>& students,
                         const Rubric& rubric = rubric_with()) {
  Gradebook book{rubric};
  for (const std::string_view letters : students) {
    const std::string number = std::to_string(book.results.size() + 1);
    book.results.push_back({book.rubric, {{'S' + number, number, true}}, {checks_like(letters)}});
  }
  return book;
}

inline Result decided(const Result& result, const DecisionChange& change) {
  return {result.rubric, result.work, result.attempt,
          changed(result.decision, change, result.work, result.rubric)};
}

}  // namespace recreo::grade
