#include "grade/classroom/student_report.hpp"

#include <algorithm>

#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

Report line_to_blame(const Submission& submission, const Site& site) {
  constexpr std::size_t longest = 200;
  for (const SubmittedFile& file : submission.files) {
    if (site.line < 1 || (!site.file.empty() && file.name != site.file)) continue;
    const std::vector<std::string_view> lines = split(file.content, "\n");
    if (site.line > std::ssize(lines)) break;
    return {Table{{},
                  {{say("{}, line {}:", "{}, línea {}:", file.name, site.line_in_words()),
                    verbatim(trimmed(lines[site.line - 1]).substr(0, longest))}}}};
  }
  return {};
}

std::vector<Explanation> explanations(const Gradebook& book, std::size_t student, Standing standing,
                                      const Text& label) {
  const std::vector<Check>& checks = book.checks(student);
  std::vector<Explanation> all;
  for (const Check& check : checks) {
    const auto is_alike = [&](const Check& other) {
      return standing_of(other) == standing && other.message == check.message;
    };
    const bool needs_words = standing != Standing::pass || check.share < 1;
    if (!needs_words || check.message.empty() ||
        std::find_if(checks.begin(), checks.end(), is_alike) - checks.begin() != &check - checks.data())
      continue;
    std::vector<Text> names;
    for (std::size_t i = 0; i < checks.size(); ++i) {
      if (is_alike(checks[i])) names.push_back(book.rubric.criteria[i].name);
    }
    const Text which =
        names.size() == checks.size() ? say("all the checks", "todas las comprobaciones") : all_of(names);
    all.push_back({joined({label, which}, ": "), &check});
  }
  return all;
}

}  // namespace

Table checks_table(const Rubric& rubric, const std::vector<Check>& checks) {
  Table table{{say("Check", "Comprobación"), say("Result", "Resultado"), say("Points", "Puntos"),
               say("Rule", "Regla")},
              {}};
  for (std::size_t i = 0; i < checks.size(); ++i) {
    const Criterion& criterion = rubric.criteria[i];
    const Text earned =
        checks[i].outcome == Outcome::unknown ? verbatim("?") : points_in_words(rubric.earned(i, checks[i]));
    table.rows.push_back({criterion.name, name_of(standing_of(checks[i])),
                          joined({earned, points_in_words(rubric.worth(i))}, " / "), rule_of(criterion)});
  }
  return table;
}

std::vector<Explanation> explanations_of(const Gradebook& book, std::size_t student) {
  return explanations(book, student, Standing::fail, say("Fails", "Falla")) +
         explanations(book, student, Standing::pass, say("Passes in part", "Cumple en parte")) +
         explanations(book, student, Standing::unknown, say("Could not be checked", "No se pudo comprobar")) +
         explanations(book, student, Standing::skipped, say("Optional, not done", "Opcional, sin hacer"));
}

Text mark_in_words(const Gradebook& book, std::size_t student) {
  const MarkRange range = book.range(student);
  const Text low = points_in_words(range.low);
  const Text out_of = points_in_words(book.rubric.out_of);
  if (range.mark()) return say("Mark: {} out of {}", "Nota: {} sobre {}", low, out_of);
  return say("No mark yet: {} out of {} so far, and it may reach {}",
             "Sin nota todavía: {} sobre {} por ahora, y puede llegar a {}", low, out_of,
             points_in_words(range.high));
}

Text note_on_mark(const Gradebook& book, std::size_t student) {
  if (book.mark(student)) return book.left_out(student);
  return say("A teacher needs to look at this work.", "Un docente debe revisar este trabajo.");
}

Report preface_of(const Gradebook& book, std::size_t student) {
  const HandIn& work = book.roll.students[student];
  const Text status = book.is_ranked() ? in_words(book.verdicts.programs[student].status) : Text{};
  Report report{Heading{joined({verbatim(work.author.name), status}, ": ")}, Paragraph{book.verdicts.scope}};
  if (!work.file.empty())
    report.emplace_back(
        Paragraph{say("The file that was graded is \"{}\".", "El archivo evaluado es «{}».", work.file)});
  for (const Text& note : work.notes) report.emplace_back(Paragraph{note});
  if (const Text& remark = book.verdicts.programs[student].remark; !remark.empty())
    report.emplace_back(Paragraph{remark});
  if (book.verdicts.feedback && work.obstacle.empty())
    report = std::move(report) + book.verdicts.feedback(student);
  return report;
}

Report student_report(const Gradebook& book, std::size_t student) {
  Report report = preface_of(book, student) + Report{Heading{say("The checks", "Las comprobaciones")},
                                                     checks_table(book.rubric, book.checks(student))};
  for (const auto& [heading, check] : explanations_of(book, student)) {
    report = std::move(report) + Report{Heading{heading}, Paragraph{check->message}} +
             line_to_blame(book.roll.students[student].submission, check->site) + check->example;
  }
  report.emplace_back(Heading{mark_in_words(book, student)});
  if (const Text note = note_on_mark(book, student); !note.empty()) report.emplace_back(Paragraph{note});
  return report;
}

Text short_comment(const Gradebook& book, std::size_t student) {
  const std::vector<Check>& checks = book.checks(student);
  std::vector<Text> faults;
  for (std::size_t i = 0; i < checks.size(); ++i) {
    const Text& mistake = checks[i].mistake;
    const auto is_same = [&](const Check& other) {
      return standing_of(other) == Standing::fail && other.mistake == mistake;
    };
    const bool is_told = mistake.empty() || std::any_of(checks.begin(), checks.begin() + i, is_same);
    const Text& name = book.rubric.criteria[i].name;
    if (standing_of(checks[i]) == Standing::fail)
      faults.push_back(is_told ? name : say("{} ({})", "{} ({})", name, mistake));
  }
  const Text passed = say("Passes {} of the {} checks.", "Cumple {} de las {} comprobaciones.",
                          book.names_of_checks(student, Standing::pass).size(), checks.size());
  const auto listed = [](const Text& label, const std::vector<Text>& items) {
    return items.empty() ? Text{} : say("{}: {}.", "{}: {}.", label, joined(items, ", "));
  };
  return joined(
      {passed, listed(say("Fails", "Falla"), faults),
       listed(say("Not checked", "Sin comprobar"), book.names_of_checks(student, Standing::unknown)),
       listed(say("Optional, not done", "Opcional, sin hacer"),
              book.names_of_checks(student, Standing::skipped))},
      " ");
}

Text in_words(Status status) {
  switch (status) {
    case Status::graded: return say("graded", "evaluado");
    case Status::partial: return say("partial", "parcial");
    case Status::timeout: return say("timeout", "no responde");
    case Status::crashed: return say("crashed", "falló");
    case Status::unknown: return say("unknown", "sin evaluar");
    case Status::garbled: break;
  }
  return say("garbled", "ilegible");
}

}  // namespace recreo::grade
