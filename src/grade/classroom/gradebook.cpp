#include "grade/classroom/gradebook.hpp"

#include <algorithm>

#include "text/phrases.hpp"

namespace recreo::grade {

MarkRange Gradebook::range(std::size_t student) const {
  const HandIn& work = roll.students[student];
  MarkRange range = rubric.range(checks(student));
  // A program that keeps every rule is taken to be the right one, and to lack nothing.
  if (!rubric.has_required(Outcome::fail, checks(student)) &&
      !rubric.has_required(Outcome::unknown, checks(student)))
    return range;
  if (work.is_in_doubt) range.high = rubric.out_of;
  for (const std::vector<Check>& rival : work.rivals)
    range.high = std::max(range.high, rubric.range(rival).high);
  // While the mark is open, so are the optional checks.
  if (!range.mark())
    range.high = std::max(range.high, rubric.mark_if_unknown_were(Outcome::pass, checks(student)));
  return range;
}

Text Gradebook::left_out(std::size_t student) const {
  const double most = rubric.mark_if_unknown_were(Outcome::pass, checks(student));
  if (mark(student).value_or(most) >= most) return {};
  std::vector<Text> names;
  for (std::size_t i = 0; i < rubric.criteria.size(); ++i) {
    const Criterion& criterion = rubric.criteria[i];
    if (checks(student)[i].outcome == Outcome::unknown && criterion.weight > 0)
      names.push_back(criterion.name);
  }
  return say(
      "The mark leaves out optional work that could not be checked ({}), which may raise it to {}.",
      "La nota no incluye trabajo opcional que no se pudo comprobar ({}), con el que puede subir a {}.",
      all_of(names), points_in_words(most));
}

std::vector<Text> Gradebook::remarks(std::size_t student) const {
  std::vector<Text> remarks = roll.students[student].notes;
  if (const Text& remark = verdicts.programs[student].remark; !remark.empty()) remarks.push_back(remark);
  if (const Text note = left_out(student); !note.empty()) {
    remarks.push_back(note);
  } else if (mark(student)) {
    return remarks;
  } else if (roll.students[student].is_in_doubt && rubric.has_required(Outcome::fail, checks(student))) {
    remarks.push_back(say("The checks that fail may be due to that, so there is no mark.",
                          "Las comprobaciones que fallan pueden deberse a eso, así que no hay nota."));
  }
  for (std::size_t i = 0; i < rubric.criteria.size(); ++i) {
    const Check& check = checks(student)[i];
    if (check.outcome == Outcome::unknown && rubric.criteria[i].weight > 0 &&
        !has_item(remarks, check.message))
      remarks.push_back(check.message);
  }
  return remarks;
}

std::vector<Text> Gradebook::names_of_checks(std::size_t student, Standing standing) const {
  std::vector<Text> names;
  for (std::size_t i = 0; i < rubric.criteria.size(); ++i) {
    if (standing_of(checks(student)[i]) == standing) names.push_back(rubric.criteria[i].name);
  }
  return names;
}

Text name_of(Outcome outcome) {
  switch (outcome) {
    case Outcome::pass: return say("pass", "cumple");
    case Outcome::fail: return say("fail", "falla");
    case Outcome::unknown: break;
  }
  return say("unknown", "no se sabe");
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
