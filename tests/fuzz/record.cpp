#include "fuzz.hpp"
#include "grade/classroom/class_report.hpp"
#include "grade/classroom/grader.hpp"
#include "grade/classroom/html.hpp"
#include "grade/classroom/record_json.hpp"
#include "grade/classroom/student_report.hpp"
#include "grade/classroom/waiting.hpp"

// Whatever record is taken can be shown in every way, and saved again.
void recreo::fuzz::read_record(std::string_view text) {
  const grade::Record record = grade::parse_record(decoded(text));
  const grade::Grader grader(grade::exercise_named(record.exercise), Settings(record.settings), record.given);
  grade::Gradebook book{grader.rubric, grader.exam().overview(0, {}), record.notes, {}};
  for (const grade::Entry& entry : record.students) {
    for (const grade::SubmittedFile& file : entry.work.submission.files) require_inside(file.name);
    const grade::Result& result = book.results.emplace_back(grader.result_of(entry));
    const grade::MarkRange range = result.range();
    require(0 <= range.low && range.low <= range.high && range.high <= grader.rubric.out_of);
    require(result.mark() || result.is_unchecked || grade::wait_of(result));
    require_harmless(grade::after_comment(result, {}));
    const Report report = grade::feedback_report(result, {}) + result.attempt.sample;
    require(!grade::html_of(report, Language::spanish).empty());
    require(terminal::report_panel(report, {.columns = 80}).height() > 0);
  }
  require(grade::findings_of(book).spreadsheet.size() == record.students.size() + 1);
  try {
    const std::string saved = grade::record_text(record);
    require(grade::record_text(grade::parse_record(saved)) == saved);
  } catch (const BadInput&) {
    std::abort();
  }
}
