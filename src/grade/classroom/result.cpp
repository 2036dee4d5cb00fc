#include "grade/classroom/result.hpp"

#include <algorithm>

#include "text/phrases.hpp"

namespace recreo::grade {
namespace {

MarkRange range_with_doubts(const Rubric& rubric, const HandIn& work, const std::vector<Check>& checks) {
  MarkRange range = rubric.range(checks);
  // A program that keeps every rule is taken to be the right one, and to lack nothing.
  if (!rubric.has_required(Outcome::fail, checks) && !rubric.has_required(Outcome::unknown, checks))
    return range;
  if (work.is_in_doubt) range.high = rubric.out_of;
  for (const std::vector<Check>& rival : work.rivals)
    range.high = std::max(range.high, rubric.range(rival).high);
  // While the mark is open, so are the optional checks.
  if (!range.mark()) range.high = std::max(range.high, rubric.mark_if_unknown_were(Outcome::pass, checks));
  return range;
}

std::vector<Check> settled(std::vector<Check> checks, const Decision& decision) {
  for (Check& check : checks) {
    const auto decided = decision.checks.find(check.name);
    if (decided == decision.checks.end()) continue;
    // A failure that the teacher confirms keeps its case.
    if (decided->second == Outcome::fail && check.outcome == Outcome::fail) continue;
    // So does a slip that stopped the checker, which the student should still learn of.
    const bool has_slip = check.outcome == Outcome::unknown && check.site.line > 0;
    check = {.name = check.name,
             .outcome = decided->second,
             .message = has_slip ? check.message : say("The teacher decided this.", "Lo decidió el docente."),
             .site = has_slip ? check.site : Site{}};
  }
  return checks;
}

}  // namespace

Result::Result(Rubric marked_by, HandIn handed_in, Attempt own, Decision decided,
               std::optional<Attempt> mended)
    : rubric(std::move(marked_by)),
      work(std::move(handed_in)),
      decision(std::move(decided)),
      automatic(range_with_doubts(rubric, work, own.checks)),
      attempt(mended ? std::move(*mended) : std::move(own)),
      checks(settled(attempt.checks, decision)) {
  if (decision.sheet_mark) take_sheet_mark(decision.sheet_mark->under(rubric));
}

void Result::take_sheet_mark(std::optional<double> mark) {
  const std::optional<double> own = own_range().mark();
  sheet_mark = mark == own || (own && decision.affects_mark()) ? std::nullopt : mark;
}

std::optional<double> Result::set_mark() const {
  return decision.mark ? decision.mark->under(rubric) : sheet_mark;
}

MarkRange Result::range() const { return sheet_mark ? MarkRange{*sheet_mark, *sheet_mark} : own_range(); }

MarkRange Result::own_range() const {
  if (decision.mark) return {decision.mark->under(rubric), decision.mark->under(rubric)};
  if (!decision.affects_mark()) return automatic;
  // The teacher has looked, so there is no doubt left about which program counts.
  const MarkRange range = rubric.range(checks);
  const double deduction = decision.mend ? decision.mend->deduction.under(rubric) : 0;
  const auto less = [&](double points) { return rounded_points(std::max(0.0, points - deduction)); };
  return {less(range.low), less(range.high)};
}

Text Result::left_out() const {
  const MarkRange sure = rubric.range(checks);
  const double more = rubric.mark_if_unknown_were(Outcome::pass, checks) - sure.low;
  const MarkRange given = range();
  if (set_mark() || !given.mark() || more <= 0) return {};
  std::vector<Text> names;
  for (std::size_t i = 0; i < checks.size(); ++i) {
    const Criterion& criterion = rubric.criteria[i];
    if (checks[i].outcome == Outcome::unknown && criterion.weight > 0) names.push_back(criterion.name);
  }
  return say(
      "The mark leaves out optional work that could not be checked ({}), which may raise it to {}.",
      "La nota no incluye trabajo opcional que no se pudo comprobar ({}), con el que puede subir a {}.",
      all_of(names), points_in_words(given.low + more));
}

std::vector<Text> Result::remarks() const {
  std::vector<Text> remarks = work.notes;
  if (is_outdated()) {
    remarks.push_back(say(
        "The work has changed since the teacher's decision, which stands but needs another look. By itself it gets {}.",
        "El trabajo cambió después de la decisión del docente, que se mantiene pero hay que revisar. Por sí solo obtiene {}.",
        range_in_words(automatic)));
  }
  if (sheet_mark) {
    remarks.push_back(say("The mark is the one in the worksheet. The checker gives {}.",
                          "La nota es la de la hoja de calificaciones. El evaluador da {}.",
                          range_in_words(automatic)));
  }
  if (!attempt.remark.empty()) remarks.push_back(attempt.remark);
  if (const Text note = left_out(); !note.empty()) {
    remarks.push_back(note);
  } else if (mark()) {
    return remarks;
  } else if (work.is_in_doubt && !is_decided() && rubric.has_required(Outcome::fail, checks)) {
    remarks.push_back(say("The checks that fail may be due to that, so there is no mark.",
                          "Las comprobaciones que fallan pueden deberse a eso, así que no hay nota."));
  }
  for (std::size_t i = 0; i < checks.size(); ++i) {
    const Check& check = checks[i];
    if (check.outcome == Outcome::unknown && rubric.criteria[i].weight > 0 &&
        !has_item(remarks, check.message))
      remarks.push_back(check.message);
  }
  return remarks;
}

std::vector<Text> Result::names_of_checks(Standing standing) const {
  std::vector<Text> names;
  for (std::size_t i = 0; i < checks.size(); ++i) {
    if (standing_of(checks[i]) == standing) names.push_back(rubric.criteria[i].name);
  }
  return names;
}

std::vector<std::string> Result::unknown_checks() const {
  const auto unknown_in = [&](const std::vector<Check>& all) {
    std::vector<std::string> keys;
    for (std::size_t i = 0; i < all.size(); ++i) {
      const Criterion& criterion = rubric.criteria[i];
      if (all[i].outcome == Outcome::unknown && !criterion.is_extra) keys.push_back(criterion.name.key());
    }
    return keys;
  };
  const std::vector<std::string> open = unknown_in(checks);
  return open.empty() ? unknown_in(attempt.checks) : open;
}

Standing standing_of(const Check& check) {
  switch (check.outcome) {
    case Outcome::pass: return Standing::pass;
    case Outcome::fail: return check.is_skipped ? Standing::skipped : Standing::fail;
    case Outcome::unknown: break;
  }
  return Standing::unknown;
}

Text name_of(Standing standing) {
  switch (standing) {
    case Standing::pass: return name_of(Outcome::pass);
    case Standing::fail: return name_of(Outcome::fail);
    case Standing::skipped: return say("not done", "sin hacer");
    case Standing::unknown: break;
  }
  return name_of(Outcome::unknown);
}

std::string style_of(Standing standing) {
  return standing == Standing::skipped ? "skipped" : name_of(standing).key();
}

}  // namespace recreo::grade
