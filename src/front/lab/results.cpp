#include "front/lab/results.hpp"

#include "front/lab/interpreter.hpp"
#include "front/wasm/to_json.hpp"
#include "grade/classroom/listings.hpp"
#include "grade/classroom/waiting.hpp"

namespace recreo::lab {
namespace {

Json files_json(const std::vector<grade::SubmittedFile>& files) {
  return mapped(files, [](const grade::SubmittedFile& file) {
    return Json{{"name", file.name}, {"text", file.content}};
  });
}

std::string typed_points(const grade::Points& points, const grade::Rubric& rubric) {
  return grade::points_in_words(points.under(rubric)).key();
}

Json mend_json(const grade::Mend& mend, const grade::Rubric& rubric) {
  return {{"deduction", typed_points(mend.deduction, rubric)},
          {"files", files_json(grade::sources_of({.submission = mend.program}, false))},
          {"change", wasm::report_json(grade::change_listing(mend))}};
}

// A check that the teacher has settled loses its explanation, which they may still want to read.
std::vector<Text> remarks_for_teacher(const grade::Result& result) {
  std::vector<Text> remarks = result.remarks();
  for (std::size_t i = 0; i < result.attempt.checks.size(); ++i) {
    const grade::Check& found = result.attempt.checks[i];
    if (found.outcome == grade::Outcome::pass || found.outcome == result.checks.at(i).outcome) continue;
    if (!found.message.empty() && !has_item(remarks, found.message)) remarks.push_back(found.message);
  }
  return remarks;
}

Json report_json(const grade::Result& result) {
  return {{"mark", grade::mark_in_words(result.range(), result.rubric)},
          {"isMarked", result.mark().has_value()},
          {"checks", checks_json(result)},
          {"explanations", mapped(grade::explanations_of(result),
                                  [&](const auto& one) { return explanation_json(one, result); })},
          {"sources", files_json(grade::sources_of(result.work, true))}};
}

}  // namespace

Json row_json(int student, const grade::Result& result) {
  const grade::HandIn& work = result.work;
  const bool is_marked = result.mark().has_value();
  const grade::Wait wait = grade::wait_of(result).value_or(grade::Wait{});
  const Text summary =
      is_marked && !result.is_outdated() ? grade::short_comment(result) : joined(result.remarks(), " ");
  return {{"student", student},
          {"name", verbatim(work.author.name)},
          {"id", printable(work.author.id)},
          {"file", verbatim(work.file)},
          {"isUnchecked", result.is_unchecked},
          {"isMarked", is_marked},
          {"isDecided", result.is_decided()},
          {"points", grade::range_in_words(result.range())},
          {"comment", grade::after_comment(result, {summary})},
          {"reason", wait.reason},
          {"group", wait.group}};
}

Json place_json(const grade::Site& site) {
  if (site.line <= 0) return {};
  return {{"file", site.file}, {"line", site.line}, {"lineInWords", site.line_in_words()}};
}

Json explanation_json(const grade::Explanation& explanation, const grade::Result& result) {
  const grade::Check& check = *explanation.check;
  const grade::Submission& submission = result.checked_program();
  grade::Site site = submission.files.empty() ? grade::Site{} : check.site;
  if (site.file.empty() && site.line > 0) site.file = submission.main().name;
  return {{"check", &check - result.checks.data()},
          {"outcome", grade::style_of(grade::standing_of(check))},
          {"heading", explanation.heading},
          {"message", check.message},
          {"place", place_json(site)},
          {"example", wasm::report_json(check.example)},
          {"hasCase", check.to_run && check.outcome == grade::Outcome::fail}};
}

Json checks_json(const grade::Result& result) {
  const Table table = grade::checks_table(result.rubric, result.checks);
  Json checks = Json::array();
  for (std::size_t i = 0; i < table.rows.size(); ++i) {
    const std::vector<Text>& row = table.rows[i];
    checks.push_back({{"outcome", grade::style_of(grade::standing_of(result.checks[i]))},
                      {"name", row[0]},
                      {"result", row[1]},
                      {"points", row[2]},
                      {"rule", row[3]}});
  }
  return checks;
}

Json review_json(const grade::Result& result) {
  const grade::Decision& decision = result.decision;
  const grade::Rubric& rubric = result.rubric;
  Json settled = Json::object();
  for (const auto& [name, outcome] : decision.checks) settled[name] = grade::name_of(outcome).key();
  const auto standing = [](const grade::Check& check) { return grade::style_of(grade::standing_of(check)); };
  const bool can_mend =
      !result.is_unchecked && result.work.obstacle.empty() && why_not_here(result.work.submission).empty();
  return {{"report", report_json(result)},
          {"remarks", remarks_for_teacher(result)},
          {"sample", wasm::report_json(result.attempt.sample)},
          {"outOf", rubric.out_of},
          {"automatic",
           {{"mark", grade::mark_in_words(result.automatic, rubric)},
            {"checks", mapped(result.attempt.checks, standing)}}},
          {"unknown", result.unknown_checks()},
          {"hasDecision", !decision.empty()},
          {"checks", std::move(settled)},
          {"mark", decision.mark ? typed_points(*decision.mark, rubric) : ""},
          {"comment", decision.comment},
          {"mend", decision.mend ? mend_json(*decision.mend, rubric) : Json()},
          {"isOutdated", result.is_outdated()},
          {"mendable", can_mend ? mapped(grade::sources_of(result.work, false), &grade::SubmittedFile::name)
                                : std::vector<std::string>{}}};
}

grade::DecisionChange change_in(const Json& request) {
  grade::DecisionChange change{.clears = request.contains("clear")};
  const Json checks = request.value("checks", Json::object());
  for (const auto& check : checks.items()) {
    change.checks[check.key()] =
        check.value().is_null()
            ? grade::Outcome::unknown
            : static_cast<grade::Outcome>(choice_at(checks, check.key(), {"pass", "fail"}));
  }
  if (request.contains("mark")) change.mark = string_at(request, "mark");
  if (request.contains("comment")) change.comment = string_at(request, "comment");
  if (!request.contains("mend")) return change;
  change.drops_mend = request["mend"].is_null();
  if (!change.drops_mend) change.deduction = string_at(request["mend"], "deduction");
  return change;
}

Json step_json(const grade::RunStep& step) {
  Report variables;
  if (!step.variables.rows.empty()) variables.emplace_back(step.variables);
  return {{"given", step.given},
          {"output", wasm::report_json(step.output)},
          {"variables", wasm::report_json(variables)},
          {"rules", step.rules},
          {"figure", step.picture ? wasm::figure_json(step.picture()) : Json()},
          {"verdict", step.verdict},
          {"ending", step.ending},
          {"isWrong", step.is_wrong},
          {"place", place_json(step.site)}};
}

}  // namespace recreo::lab
