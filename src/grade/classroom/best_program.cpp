#include "grade/classroom/best_program.hpp"

#include <algorithm>
#include <utility>

#include "text/phrases.hpp"

namespace recreo::grade {

Attempt count_best(HandIn& work, const Rubric& rubric, std::vector<Attempt> attempts) {
  if (work.candidates.empty()) return std::move(attempts.front());
  std::vector<Candidate> candidates = std::exchange(work.candidates, {});
  const auto merits = mapped(attempts, [&](const Attempt& attempt) {
    const MarkRange range = rubric.range(attempt.checks);
    // Of two programs with no sure points, prefer one that could not be checked: one that fails everything
    // may not be this exercise at all.
    return std::pair(range.low, range.mark().has_value() == (range.low > 0));
  });
  // A tie goes to the first, which looks most like the exercise.
  const auto best = static_cast<std::size_t>(std::max_element(merits.begin(), merits.end()) - merits.begin());

  std::vector<std::string> others;
  std::vector<std::string> rivals;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    if (i == best) continue;
    others.push_back(candidates[i].file);
    const bool may_be_better =
        rubric.range(attempts[i].checks).high > rubric.range(attempts[best].checks).high;
    // A file that looks less like the exercise, such as a script that draws a chart, raises no doubt.
    if (!may_be_better || candidates[i].likeness < candidates[best].likeness) continue;
    rivals.push_back(candidates[i].file);
    work.rivals.push_back(std::move(attempts[i].checks));
  }
  work.file = candidates[best].file;
  work.submission = std::move(candidates[best].submission);
  work.notes.push_back(
      say("There is more than one program, and the best counts: {} was graded, after trying {} too.",
          "Hay más de un programa y cuenta el mejor: se evaluó {}, tras probar también {}.", quote(work.file),
          names_in_words(others)));
  if (!rivals.empty()) {
    work.notes.push_back(say("Not everything could be checked in {}, which may be better.",
                             "No se pudo comprobar todo en {}, que puede ser mejor.",
                             names_in_words(rivals)));
  }
  return std::move(attempts[best]);
}

}  // namespace recreo::grade
