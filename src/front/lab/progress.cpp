#include "front/lab/progress.hpp"

#include <numeric>

#include "front/lab/results.hpp"
#include "front/wasm/to_json.hpp"
#include "grade/classroom/student_report.hpp"

namespace recreo::lab {
namespace {

// A failure is sure, so it goes before what could not be checked, which often only follows from it.
std::optional<std::size_t> next_among(const std::vector<std::size_t>& places, const grade::Result& result) {
  const auto urgency = [&](std::size_t place) {
    const grade::Check& check = result.checks[place];
    const grade::Criterion& criterion = result.rubric.criteria[place];
    if (criterion.weight == 0 || (check.outcome == grade::Outcome::pass && check.share >= 1)) return 0;
    if (criterion.is_extra) return 1;
    return check.outcome == grade::Outcome::pass ? 2 : check.outcome == grade::Outcome::unknown ? 3 : 4;
  };
  const auto next = std::max_element(places.begin(), places.end(),
                                     [&](std::size_t a, std::size_t b) { return urgency(a) < urgency(b); });
  return urgency(*next) > 0 ? std::optional<std::size_t>(next - places.begin()) : std::nullopt;
}

// The checker typed something, so it may have been lost in the program's questions.
bool may_be_lost(const grade::Check& check) {
  return check.outcome == grade::Outcome::unknown && check.to_run && check.to_run->has_answers();
}

bool draws(const grade::SubmittedFile& file) {
  const grade::ProgrammingLanguage* const language = grade::language_of(file.name);
  return language != nullptr && language->outline_of(file.name, file.content).draws;
}

}  // namespace

std::vector<std::size_t> building_places(const grade::Exam& exam) {
  const std::vector<grade::Criterion> criteria = exam.criteria();
  const std::vector<std::string> order = exam.building_order();
  const auto rank = [&](std::size_t place) {
    return std::find(order.begin(), order.end(), criteria[place].name.key());
  };
  std::vector<std::size_t> places(criteria.size());
  std::iota(places.begin(), places.end(), 0);
  std::stable_sort(places.begin(), places.end(),
                   [&](std::size_t a, std::size_t b) { return rank(a) < rank(b); });
  return places;
}

Json progress_json(const grade::Result& result, const grade::Exam& exam, const Text& scope) {
  const grade::Rubric& rubric = result.rubric;
  const std::vector<std::size_t> places = building_places(exam);
  const Json lines = checks_json(result);
  Json checks = Json::array();
  for (const std::size_t place : places) {
    const grade::Check& check = result.checks[place];
    const bool is_done = check.outcome == grade::Outcome::pass && check.share >= 1;
    checks.emplace_back(lines[place])["explanation"] =
        is_done ? Json() : explanation_json({rubric.criteria[place].name, &check}, result);
  }
  const double points = result.range().low;
  const bool is_full = points >= rubric.out_of;
  const Text figures = say("{} out of {}", "{} sobre {}", grade::points_in_words(points),
                           grade::points_in_words(rubric.out_of));
  // Only a teacher's own exercise may do without chance.
  const bool may_have_game = exam.task().needs_true_odds || has_any(result.checked_program().files, draws);
  const bool is_blocked =
      !result.attempt.obstacle.empty() || !has_any(result.checks, [](const grade::Check& check) {
        return check.outcome != grade::Outcome::unknown || check.site.line == 0;
      });
  return {{"points", is_full ? say("Full marks: {}", "Nota completa: {}", figures)
                             : say("So far: {}", "Por ahora: {}", figures)},
          {"isBlocked", is_blocked},
          {"share", points / rubric.out_of},
          {"checks", std::move(checks)},
          {"next", is_full ? Json() : or_null(next_among(places, result))},
          {"mayBeLost", may_have_game && has_any(result.checks, may_be_lost)},
          {"file", result.checked_program().files.empty() ? "" : result.checked_program().main().name},
          {"preface", wasm::report_json(grade::preface_of(result, scope))}};
}

}  // namespace recreo::lab
