#include "front/lab/results.hpp"

#include <algorithm>

#include "front/wasm/to_json.hpp"
#include "grade/classroom/class_report.hpp"
#include "grade/classroom/file_names.hpp"
#include "grade/classroom/student_report.hpp"

namespace recreo::lab {
namespace {

Json explanation_json(const grade::Explanation& explanation, const grade::Gradebook& book,
                      std::size_t student) {
  const grade::Check& check = *explanation.check;
  const grade::Submission& submission = book.roll.students[student].submission;
  const grade::Site& site = check.site;
  const bool has_line = site.line > 0 && !submission.files.empty();
  return {{"check", &check - book.checks(student).data()},
          {"outcome", grade::style_of(grade::standing_of(check))},
          {"heading", explanation.heading},
          {"message", check.message},
          {"place", has_line ? Json{{"file", site.file.empty() ? submission.main().name : site.file},
                                    {"line", site.line},
                                    {"lineInWords", site.line_in_words()}}
                             : Json()},
          {"example", wasm::report_json(check.example)},
          {"steps", steps_of(check).count}};
}

}  // namespace

Json row_json(const grade::Gradebook& page) {
  const grade::HandIn& work = page.roll.students.front();
  const grade::MarkRange range = page.range(0);
  const bool is_marked = range.mark().has_value();
  const Text low = grade::points_in_words(range.low);
  return {{"name", verbatim(work.author.name)},
          {"file", verbatim(work.file)},
          {"canRun", work.obstacle.empty()},
          {"isMarked", is_marked},
          {"points", is_marked ? low : say("{} to {}", "{} a {}", low, grade::points_in_words(range.high))},
          {"comment", is_marked ? grade::short_comment(page, 0) : joined(page.remarks(0), " ")}};
}

Json overview_json(const grade::Gradebook& book) {
  if (book.size() == 1)
    return wasm::report_json(
        mapped(book.roll.notes, [](const Text& note) { return Block(Paragraph{note}); }));
  Report report = grade::findings_of(book).report;
  // Its first table says more than the list only where it ranks the class.
  const auto table = std::find_if(report.begin(), report.end(),
                                  [](const Block& block) { return std::holds_alternative<Table>(block); });
  if (!book.is_ranked() && table != report.end()) report.erase(table);
  report.erase(report.begin());
  return wasm::report_json(report);
}

Json report_json(const grade::Gradebook& book, std::size_t student) {
  const grade::HandIn& work = book.roll.students.at(student);
  const Table table = grade::checks_table(book.rubric, book.checks(student));
  Json checks = Json::array();
  for (std::size_t i = 0; i < table.rows.size(); ++i) {
    const std::vector<Text>& row = table.rows[i];
    checks.push_back({{"outcome", grade::style_of(grade::standing_of(book.checks(student)[i]))},
                      {"name", row[0]},
                      {"result", row[1]},
                      {"points", row[2]},
                      {"rule", row[3]}});
  }
  Json sources = Json::array();
  for (const grade::SubmittedFile& file : work.submission.files) {
    if (grade::is_source(grade::kind_of(file.name)))
      sources.push_back({{"name", file.name}, {"text", file.content}});
  }
  Report preface = grade::preface_of(book, student);
  preface.erase(preface.begin());  // the student's name
  return {{"mark", grade::mark_in_words(book, student)},
          {"note", grade::note_on_mark(book, student)},
          {"checks", std::move(checks)},
          {"explanations", mapped(grade::explanations_of(book, student),
                                  [&](const auto& one) { return explanation_json(one, book, student); })},
          {"preface", wasm::report_json(preface)},
          {"sources", std::move(sources)}};
}

Slides steps_of(const grade::Check& check) {
  if (check.steps.count > 0) return check.steps;
  std::vector<View> views;
  for (const Block& block : check.example) {
    if (const auto* picture = std::get_if<Picture>(&block)) views.push_back({*picture, {}});
  }
  if (views.size() < 2) return {};
  views.back().lines = {check.message};
  return {static_cast<int>(views.size()), [views](int step) { return views.at(step); }};
}

}  // namespace recreo::lab
