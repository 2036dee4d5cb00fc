#include "grade/classroom/gradebook.hpp"

namespace recreo::grade {

std::optional<double> Gradebook::mark(std::size_t student) const {
  for (std::size_t i = 0; i < rubric.criteria.size() && roll.students[student].is_in_doubt; ++i) {
    const Criterion& criterion = rubric.criteria[i];
    if (checks(student)[i].outcome == Outcome::fail && criterion.weight > 0 && !criterion.is_extra)
      return std::nullopt;
  }
  return rubric.mark(checks(student));
}

std::vector<Text> Gradebook::remarks(std::size_t student) const {
  std::vector<Text> remarks = roll.students[student].notes;
  if (const Text& remark = verdicts.programs[student].remark; !remark.empty()) remarks.push_back(remark);
  if (mark(student)) return remarks;
  if (rubric.mark(checks(student))) {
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

std::vector<Text> Gradebook::names_of_checks(std::size_t student, Outcome outcome) const {
  std::vector<Text> names;
  for (std::size_t i = 0; i < rubric.criteria.size(); ++i) {
    if (checks(student)[i].outcome == outcome) names.push_back(rubric.criteria[i].name);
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

}  // namespace recreo::grade
