// What one student reads.
#pragma once

#include "grade/classroom/result.hpp"

namespace recreo::grade {

// To hand back: the mark and the teacher's comment, a line for each check, each failure's case, and the
// program.
Report feedback_report(const Result& result, const Text& scope);
// For a terminal, where the end is what stays in sight: it leaves the program out, and ends with the mark.
// `suggests_case` is for a command that would take --case as well.
Report student_report(const Result& result, const Text& scope, bool suggests_case = false);

// The parts of those reports, which the lab sets out in its own way.
struct Explanation {
  Text heading;
  const Check* check;
};
Report preface_of(const Result& result, const Text& scope);
Table checks_table(const Rubric& rubric, const std::vector<Check>& checks);
// Checks that have one cause, such as a syntax error, share its explanation.
std::vector<Explanation> explanations_of(const Result& result);
Text mark_in_words(const MarkRange& range, const Rubric& rubric);
// How the mark came about, and what may still change it. It is empty if there is nothing to say.
Text note_on_mark(const Result& result);

// A sentence or two, for a gradebook, without the teacher's own comment.
Text short_comment(const Result& result);
// The teacher's comment on one line, and then `remarks`.
Text after_comment(const Result& result, const std::vector<Text>& remarks);

Text in_words(Status status);

}  // namespace recreo::grade
