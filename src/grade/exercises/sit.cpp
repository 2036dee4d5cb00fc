#include "grade/exercises/sit.hpp"

#include <algorithm>

#include "grade/comparing/checklist.hpp"
#include "grade/comparing/lines.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::grade {

Text why_unfit(const Exam& exam, const Submission& submission) {
  const SubmittedFile& main = submission.main();
  const std::vector<std::string> extensions = exam.extensions();
  const auto is_its = [&](const std::string& extension) { return folded(main.name).ends_with(extension); };
  if (std::none_of(extensions.begin(), extensions.end(), is_its)) {
    return by_hand(
        say("{} is not a program that the checker can run for this exercise, which takes {} files.",
            "{} no es un programa que el evaluador pueda ejecutar en este ejercicio, que admite archivos {}.",
            quote(main.name), one_of(extensions)));
  }
  if (const Text reason = submission.emptiness(); !reason.empty()) return by_hand(reason);
  return {};
}

std::vector<Check> checks_after(const Exam& exam, const Ending& refusal) {
  return Checklist(exam.criteria()).close(by_hand(diagnosis_of(refusal)), refusal.site);
}

std::vector<Check> checks_of(const Exam& exam, Student& student, const StepLimit& limit) {
  Checklist checklist(exam.criteria());
  try {
    const StepCounter counter(limit);
    return exam.check(student, checklist);
  } catch (const OutOfSteps& reason) {
    return checklist.close(reason.message());
  } catch (const CannotCheck& reason) {
    return Checklist(exam.criteria()).close(reason.message());
  }
}

void quote_source(Ending& ending, const Submission& submission) {
  for (const SubmittedFile& file : submission.files) {
    if (file.name != ending.site.file) continue;
    const std::vector<std::string_view> lines = split(file.content, "\n");
    if (ending.site.line >= 1 && ending.site.line <= std::ssize(lines))
      ending.source_line = line_of(lines[ending.site.line - 1]).shown();
  }
}

}  // namespace recreo::grade
