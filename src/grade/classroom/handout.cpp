#include "grade/classroom/handout.hpp"

namespace recreo::grade {
namespace {

Report what_is_checked(const Rubric& rubric) {
  Table table{
      {say("Check", "Comprobación"), say("Weight", "Peso"), say("Points", "Puntos"), say("Rule", "Regla")},
      {}};
  bool has_extra = false;
  for (std::size_t i = 0; i < rubric.criteria.size(); ++i) {
    const Criterion& criterion = rubric.criteria[i];
    has_extra = has_extra || (criterion.is_extra && criterion.weight > 0);
    table.rows.push_back({criterion.name, points_in_words(criterion.weight), points_in_words(rubric.worth(i)),
                          rule_of(criterion)});
  }
  const Text extra = say("Optional points can make up for others, up to that mark.",
                         "Los puntos opcionales pueden compensar otros, sin pasar de esa nota.");
  return {Heading{say("What is checked", "Qué se comprueba")},
          Paragraph{joined({say("Each check earns its share of the highest mark, which is {}.",
                                "Cada comprobación da su parte de la nota máxima, que es {}.",
                                points_in_words(rubric.out_of)),
                            has_extra ? extra : Text{}},
                           " ")},
          table};
}

}  // namespace

Report handout_of(const Statement& statement, const Rubric& rubric) {
  Report report = Report{Heading{statement.title}} + statement.task;
  if (!statement.example.empty())
    report = report + Report{Heading{say("An example", "Un ejemplo")}} + statement.example;
  return report + what_is_checked(rubric);
}

Report key_of(const Statement& statement, const Rubric& rubric, const Work& work) {
  Report report = handout_of(statement, rubric);
  report.front() = Heading{say("{}: answer key", "{}: solucionario", statement.title)};
  report.emplace_back(Heading{statement.answers_title});
  return report + statement.answers(work);
}

}  // namespace recreo::grade
