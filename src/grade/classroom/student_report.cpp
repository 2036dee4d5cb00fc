#include "grade/classroom/student_report.hpp"

#include <algorithm>

#include "grade/classroom/listings.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

Report line_to_blame(const Submission& submission, const Site& site) {
  constexpr std::size_t longest = 200;
  if (submission.files.empty()) return {};
  const std::string& file = site.file.empty() ? submission.main().name : site.file;
  const std::string_view line = submission.line_at(file, site.line);
  if (line.empty()) return {};
  return {Table{{},
                {{say("{}, line {}:", "{}, línea {}:", file, site.line_in_words()),
                  verbatim(line.substr(0, longest))}}}};
}

// Of the checks that `is_meant`, given the place of each.
std::vector<Explanation> explanations(const Result& result, const Text& label,
                                      const std::function<bool(std::size_t)>& is_meant) {
  const std::vector<Check>& checks = result.checks;
  std::vector<Explanation> all;
  for (std::size_t first = 0; first < checks.size(); ++first) {
    const Text& message = checks[first].message;
    const auto is_told = [&](const Explanation& earlier) { return earlier.check->message == message; };
    if (!is_meant(first) || message.empty() || has_any(all, is_told)) continue;
    std::vector<Text> names;
    for (std::size_t i = first; i < checks.size(); ++i) {
      if (is_meant(i) && checks[i].message == message) names.push_back(result.rubric.criteria[i].name);
    }
    const Text which = names.size() == checks.size() ? say("all the checks", "todo") : all_of(names);
    all.push_back({joined({label, which}, ": "), &checks[first]});
  }
  return all;
}

// The mark, and all that the teacher has to say.
Report verdict_on(const Result& result) {
  const Decision& decision = result.decision;
  Report report =
      Report{Heading{mark_in_words(result.range(), result.rubric)}} + paragraphs_of({note_on_mark(result)});
  if (!decision.comment.empty()) {
    report.emplace_back(Heading{say("The teacher's comment", "Comentario del docente")});
    report = std::move(report) + paragraphs_of(mapped(split(decision.comment, "\n"), verbatim));
  }
  if (!decision.mend) return report;
  report.emplace_back(Heading{say("What the teacher changed", "Lo que cambió el docente")});
  return std::move(report) + change_listing(*decision.mend);
}

bool is_marked_by_hand_alone(const Result& result) {
  return result.set_mark() && result.names_of_checks(Standing::unknown).size() == result.checks.size();
}

Text how_to_run(const Result& result, const Check& check) {
  if (!check.to_run || standing_of(check) != Standing::fail) return {};
  const Text& name = result.rubric.criteria[&check - result.checks.data()].name;
  return say("To run this case step by step, add --case {} to the same command.",
             "Para ejecutar este caso paso a paso, añade --caso {} al mismo comando.", name);
}

Report account_of(const Result& result, const Text& scope, bool suggests_case) {
  const bool has_checks = !is_marked_by_hand_alone(result);
  // That a teacher needs to open the work is no longer so.
  if (!has_checks && !result.attempt.obstacle.empty()) return {};
  Report report = preface_of(result, scope);
  if (has_checks) {
    report.emplace_back(Heading{say("The checks", "Las comprobaciones")});
    report.emplace_back(checks_table(result.rubric, result.checks));
  }
  for (const auto& [heading, check] : explanations_of(result)) {
    report = std::move(report) + Report{Heading{heading}, Paragraph{check->message}} +
             line_to_blame(result.checked_program(), check->site) + check->example +
             paragraphs_of({suggests_case ? how_to_run(result, *check) : Text{}});
  }
  return report;
}

Heading title_of(const Result& result) {
  const std::optional<Ranking>& ranking = result.attempt.ranking;
  const bool has_status = ranking && !is_marked_by_hand_alone(result);
  return {joined({verbatim(result.work.author.name), has_status ? in_words(ranking->status) : Text{}}, ": ")};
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

std::vector<Explanation> explanations_of(const Result& result) {
  const std::vector<Check>& checks = result.checks;
  const auto is_overruled = [&](std::size_t i) {
    return checks[i].outcome != result.attempt.checks[i].outcome;
  };
  const auto with = [&](Standing standing) {
    return [&, standing](std::size_t i) {
      return standing_of(checks[i]) == standing && !is_overruled(i) &&
             (standing != Standing::pass || checks[i].share < 1);
    };
  };
  const auto had_slip = [&](std::size_t i) { return is_overruled(i) && checks[i].site.line > 0; };
  return explanations(result, say("Fails", "Falla"), with(Standing::fail)) +
         explanations(result, say("Passes in part", "Cumple en parte"), with(Standing::pass)) +
         explanations(result, say("Could not be checked", "No se pudo comprobar"), with(Standing::unknown)) +
         explanations(result, say("Left to the teacher", "Quedó en manos del docente"), had_slip) +
         explanations(result, say("Optional, not done", "Opcional, sin hacer"), with(Standing::skipped));
}

Text mark_in_words(const MarkRange& range, const Rubric& rubric) {
  const Text low = points_in_words(range.low);
  const Text out_of = points_in_words(rubric.out_of);
  if (range.mark()) return say("Mark: {} out of {}", "Nota: {} sobre {}", low, out_of);
  return say("No mark yet: {} out of {} so far, and it may reach {}",
             "Sin nota todavía: {} sobre {} por ahora, y puede llegar a {}", low, out_of,
             points_in_words(range.high));
}

Text note_on_mark(const Result& result) {
  const Decision& decision = result.decision;
  std::vector<Text> notes;
  if (result.set_mark()) {
    notes.push_back(say("The teacher set this mark.", "El docente puso esta nota."));
  } else {
    if (decision.mend) {
      notes.push_back(say(
          "The teacher mended the program, and the checks are those of the mended copy. Points taken off for that: {}.",
          "El docente corrigió el programa, y las comprobaciones son las de la copia corregida. Puntos descontados por ello: {}.",
          points_in_words(decision.mend->deduction.under(result.rubric))));
    }
    std::vector<Text> settled;
    for (const Criterion& criterion : result.rubric.criteria) {
      if (decision.checks.contains(criterion.name.key())) settled.push_back(criterion.name);
    }
    if (settled.size() == result.checks.size())
      notes.push_back(
          say("The teacher decided every check.", "El docente decidió todas las comprobaciones."));
    else if (!settled.empty())
      notes.push_back(say("The teacher decided these checks: {}.",
                          "El docente decidió estas comprobaciones: {}.", joined(settled, ", ")));
  }
  notes.push_back(
      result.mark() ? result.left_out()
                    : say("A teacher needs to look at this work.", "Un docente debe revisar este trabajo."));
  return joined(notes, " ");
}

Report preface_of(const Result& result, const Text& scope) {
  const HandIn& work = result.work;
  const Attempt& attempt = result.attempt;
  const Text file = say("The file that was graded is \"{}\".", "El archivo evaluado es «{}».", work.file);
  return paragraphs_of(std::vector{scope, work.file.empty() ? Text{} : file} + work.notes +
                       std::vector{attempt.remark}) +
         (attempt.ranking && attempt.obstacle.empty() ? attempt.ranking->feedback : Report{});
}

Report feedback_report(const Result& result, const Text& scope) {
  Report report = Report{title_of(result)} + verdict_on(result);
  const Report account = account_of(result, scope, false);
  if (!account.empty()) report.emplace_back(Heading{say("What was checked", "Lo que se comprobó")});
  report = std::move(report) + account;
  const Report program = program_listing(result, false);
  if (!program.empty()) report.emplace_back(Heading{say("Your program", "Tu programa")});
  return std::move(report) + program;
}

Report student_report(const Result& result, const Text& scope, bool suggests_case) {
  return Report{title_of(result)} + account_of(result, scope, suggests_case) + verdict_on(result);
}

Text after_comment(const Result& result, const std::vector<Text>& remarks) {
  return joined({joined(mapped(split(result.decision.comment, "\n"), verbatim), " "), joined(remarks, " ")},
                " | ");
}

Text short_comment(const Result& result) {
  if (result.set_mark()) return note_on_mark(result);
  const std::vector<Check>& checks = result.checks;
  std::vector<Text> faults;
  for (std::size_t i = 0; i < checks.size(); ++i) {
    const Text& mistake = checks[i].mistake;
    const auto is_same = [&](const Check& other) {
      return standing_of(other) == Standing::fail && other.mistake == mistake;
    };
    const bool is_told = mistake.empty() || std::any_of(checks.begin(), checks.begin() + i, is_same);
    const Text& name = result.rubric.criteria[i].name;
    if (standing_of(checks[i]) == Standing::fail)
      faults.push_back(is_told ? name : say("{} ({})", "{} ({})", name, mistake));
  }
  const Text passed = say("Passes {} of the {} checks.", "Cumple {} de las {} comprobaciones.",
                          result.names_of_checks(Standing::pass).size(), checks.size());
  const auto listed = [](const Text& label, const std::vector<Text>& items) {
    return items.empty() ? Text{} : say("{}: {}.", "{}: {}.", label, joined(items, ", "));
  };
  return joined(
      {passed, listed(say("Fails", "Falla"), faults),
       listed(say("Not checked", "Sin comprobar"), result.names_of_checks(Standing::unknown)),
       listed(say("Optional, not done", "Opcional, sin hacer"), result.names_of_checks(Standing::skipped)),
       result.decision.mend ? note_on_mark(result) : Text{}},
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
