#include <limits>

#include "front/cli/invocation.hpp"
#include "front/cli/record_file.hpp"
#include "grade/classroom/enrolment.hpp"
#include "grade/classroom/grader.hpp"
#include "grade/classroom/listings.hpp"
#include "grade/classroom/record_json.hpp"
#include "grade/classroom/student_report.hpp"
#include "grade/classroom/waiting.hpp"
#include "text/phrases.hpp"

namespace recreo::cli {
namespace {

const Setting set_flag{
    .kind = Kind::text,
    .name = say("set", "fijar"),
    .help = say(
        "settle checks as pass or fail, or give them back with auto; unknown stands for all the required ones that are unknown",
        "decide comprobaciones como cumple o falla, o devuélvelas con auto; pendientes vale por todas las obligatorias que no se saben"),
    .placeholder = say("CHECK=pass|fail,…", "NOMBRE=cumple|falla,…")};

const Setting mark_flag{.kind = Kind::text,
                        .name = say("mark", "nota"),
                        .help = say("give this mark, whatever the checks say",
                                    "pone esta nota, digan lo que digan las comprobaciones"),
                        .placeholder = verbatim("N")};

const Setting comment_flag{.kind = Kind::text,
                           .name = say("comment", "comentario"),
                           .help = say("a comment for the student", "un comentario para el estudiante"),
                           .placeholder = say("TEXT", "TEXTO")};

const Setting clear_flag{Kind::toggle, say("clear", "anular"),
                         say("take back the whole decision", "anula toda la decisión")};

const Setting keep_flag{.kind = Kind::toggle,
                        .name = say("keep", "mantener"),
                        .help = say("keep the decision although the work has changed",
                                    "mantiene la decisión aunque el trabajo haya cambiado"),
                        .excludes = {clear_flag.key()}};

const Setting alike_flag{Kind::toggle, say("alike", "iguales"),
                         say("decide the same for all who wait for the same reason",
                             "decide lo mismo para todos los que esperan por el mismo motivo")};

const Setting remove_flag{
    .kind = Kind::toggle,
    .name = say("remove", "quitar"),
    .help = say("take the student out of the record", "quita al estudiante del registro"),
    .excludes = {set_flag.key(), mark_flag.key(), comment_flag.key(), keep_flag.key(), alike_flag.key()}};

const std::vector decision_flags{set_flag, mark_flag, comment_flag, clear_flag, keep_flag, remove_flag};

grade::Grader grader_of(const grade::Record& record) {
  return {grade::exercise_named(record.exercise), Settings(record.settings), record.given};
}

// A table, since a paragraph would wrap a command.
Table commands_for(const std::string& path, const grade::Author& author, const std::vector<Text>& endings) {
  const Text start = say("recreo mark {} {}", "recreo calificar {} {}", as_typed(path),
                         as_typed(author.id.empty() ? author.name : author.id));
  return {{}, mapped(endings, [&](const Text& ending) { return std::vector{joined({start, ending}, " ")}; })};
}

Report next_step(const std::string& path, const grade::Record& record,
                 const std::vector<grade::Result>& results) {
  const Text left = grade::what_is_left(results);
  const Text grade = say("recreo grade {} --record {}", "recreo evaluar {} --registro {}",
                         grade::exercise_named(record.exercise).name, as_typed(path));
  const grade::Result* const next =
      first_where(results, [](const auto& one) { return grade::wait_of(one).has_value(); });
  if (next != nullptr) {
    return {Paragraph{say("{} To see the next one:", "{} Para ver el siguiente:", left)},
            commands_for(path, next->work.author, {{}})};
  }
  if (!left.empty())
    return {Paragraph{say("{} To check the rest:", "{} Para comprobar el resto:", left)},
            Table{{}, {{grade}}}};
  return {Paragraph{say("Every student has a mark. To write the marks and the reports:",
                        "Todos los estudiantes tienen nota. Para guardar las notas y los informes:")},
          Table{{},
                {{say("{} --csv marks.csv --feedback feedback.zip",
                      "{} --csv notas.csv --comentarios comentarios.zip", grade)}}}};
}

// Under a heading for each reason, the commonest first.
Report waiting_list(const std::vector<grade::Result>& results) {
  struct Group {
    Text reason;
    Table table;
  };
  std::vector<Group> groups;
  std::map<std::string, std::size_t> places;
  for (const grade::Result& result : results) {
    std::optional<grade::Wait> wait = grade::wait_of(result);
    if (result.is_unchecked && !result.mark())
      wait = grade::Wait{say("not checked yet", "todavía sin comprobar"), {}};
    if (!wait) continue;
    const auto [place, is_new] = places.emplace(wait->group, groups.size());
    if (is_new) groups.push_back({wait->reason, {}});
    groups[place->second].table.rows.push_back({verbatim(result.work.author.in_full()),
                                                grade::range_in_words(result.range()),
                                                joined(result.remarks(), " ")});
  }
  std::ranges::stable_sort(groups, std::greater{},
                           [](const Group& group) { return group.table.rows.size(); });
  Report report;
  for (const Group& group : groups) {
    report.emplace_back(
        Heading{say("Waiting ({}): {}", "En espera ({}): {}", group.table.rows.size(), group.reason)});
    report.emplace_back(group.table);
  }
  return report;
}

Report review_of(const std::string& path, const grade::Result& result, const Text& scope) {
  Report report = grade::student_report(result, scope);
  Report work = grade::program_listing(result, true);
  if (!result.attempt.sample.empty())
    work = std::move(work) + Report{Heading{say("A sample run", "Una ejecución de ejemplo")}} +
           result.attempt.sample;
  if (!work.empty() && !std::holds_alternative<Heading>(report[1]))
    work.emplace_back(Heading{say("What was checked", "Lo que se comprobó")});
  report.insert(report.begin() + 1, work.begin(), work.end());
  report.emplace_back(Heading{say("Your decision", "Tu decisión")});
  if (const std::optional<grade::Wait> wait = grade::wait_of(result))
    report.emplace_back(Paragraph{say("Why it waits: {}.", "Por qué espera: {}.", wait->reason)});
  if (result.is_decided()) {
    report.emplace_back(
        Paragraph{say("Without your decision, the checker gives {}.", "Sin tu decisión, el evaluador da {}.",
                      grade::range_in_words(result.automatic))});
  }
  std::vector endings{say("--mark N --comment TEXT", "--nota N --comentario TEXTO"),
                      say("--set {}=pass", "--fijar {}=cumple",
                          result.rubric.has_required(grade::Outcome::unknown, result.checks)
                              ? say("unknown", "pendientes")
                              : result.rubric.criteria.front().name)};
  if (result.is_outdated()) endings.push_back(say("--keep", "--mantener"));
  if (!result.decision.empty()) endings.push_back(say("--clear", "--anular"));
  report.emplace_back(commands_for(path, result.work.author, endings));
  return report;
}

// Work that waits is alike for its reason. So is work that waited for one reason and was settled in one way,
// so that such a decision can be changed in one go too. It is empty for any other.
std::string likeness_of(const grade::Grader& grader, grade::Entry entry) {
  const grade::Result result = grader.result_of(entry);
  if (const std::optional<grade::Wait> wait = grade::wait_of(result)) return wait->group;
  entry.decision = {};
  const std::optional<grade::Wait> waited = grade::wait_of(grader.result_of(entry));
  if (!waited || result.decision.mend) return {};
  entry.decision.checks = result.decision.checks;
  entry.decision.mark = result.decision.mark;
  return waited->group + grade::part_text(entry, grade::Part::decision);
}

std::set<std::size_t> students_meant(const Invocation& invocation, const grade::Record& record,
                                     const grade::Grader& grader) {
  const std::size_t named = grade::student_called(record, invocation.operands.back());
  if (!invocation.settings.has(alike_flag)) return {named};
  const std::string likeness = likeness_of(grader, record.students[named]);
  if (likeness.empty()) {
    throw BadInput(
        say("The work of {} does not wait for a decision.", "El trabajo de {} no espera ninguna decisión.",
            quote(record.students[named].work.author.name)),
        alike_flag.key());
  }
  std::set<std::size_t> students;
  for (std::size_t i = 0; i < record.students.size(); ++i) {
    if (likeness_of(grader, record.students[i]) == likeness) students.insert(i);
  }
  return students;
}

grade::DecisionChange change_for(const grade::Result& result, const Settings& settings) {
  grade::DecisionChange change{.keeps = settings.has(keep_flag)};
  if (settings.has(set_flag))
    change.checks = grade::parse_outcomes(settings.text(set_flag), result.rubric, result.unknown_checks());
  if (settings.has(mark_flag)) change.mark = settings.text(mark_flag);
  if (settings.has(comment_flag)) change.comment = settings.text(comment_flag);
  return change;
}

void decide(const Invocation& invocation, const std::string& path) {
  const Settings& settings = invocation.settings;
  Report report;
  update_record(path, [&](grade::Record& record) {
    require_existing(record, path);
    const grade::Grader grader = grader_of(record);
    std::vector<grade::Result> results = grader.results_of(record);
    const std::set<std::size_t> students = students_meant(invocation, record, grader);
    Table done;
    for (const std::size_t i : students) {
      grade::Entry& entry = record.students[i];
      const auto apply = [&](const grade::DecisionChange& change) {
        entry.decision = grade::changed(entry.decision, change, entry.work, grader.rubric);
        results[i] = grader.result_of(entry);
      };
      if (settings.has(clear_flag)) apply({.clears = true});
      apply(change_for(results[i], settings));
      if (settings.has(remove_flag) && !entry.decision.empty()) {
        throw BadInput(
            say("You have decided on the work of {}. Add --clear to drop that too.",
                "Ya tomaste una decisión sobre el trabajo de {}. Añade --anular para descartarla también.",
                quote(entry.work.author.name)),
            remove_flag.key());
      }
      const grade::Result& result = results[i];
      const Text outcome = joined({grade::mark_in_words(result.range(), grader.rubric),
                                   result.is_decided() ? grade::note_on_mark(result) : Text{}},
                                  ". ");
      done.rows.push_back({verbatim(entry.work.author.in_full()),
                           settings.has(remove_flag)
                               ? say("No longer in the record.", "Ya no está en el registro.")
                               : outcome});
    }
    for (auto i = students.rbegin(); i != students.rend() && settings.has(remove_flag); ++i) {
      record.students.erase(record.students.begin() + static_cast<std::ptrdiff_t>(*i));
      results.erase(results.begin() + static_cast<std::ptrdiff_t>(*i));
    }
    report = Report{done} + next_step(path, record, results);
  });
  invocation.out().print(report);
}

void run_mark(const Invocation& invocation) {
  const std::vector<std::string>& operands = invocation.operands;
  const bool decides =
      has_any(decision_flags, [&](const Setting& one) { return invocation.settings.has(one); });
  if (operands.empty() || (operands.size() == 1 && (decides || invocation.settings.has(alike_flag)))) {
    throw BadInput(say(
        "Name the record, and then any student, as in: recreo mark class.json \"Ana Pérez\" --mark 8",
        "Indica el registro, y luego algún estudiante, como en: recreo calificar curso.json \"Ana Pérez\" --nota 8"));
  }
  if (operands.size() > 2) {
    throw BadInput(say("Name one student, in quotation marks if the name has spaces.",
                       "Indica un solo estudiante, entre comillas si el nombre lleva espacios."));
  }
  const std::string& path = operands.front();
  if (decides) return decide(invocation, path);
  const grade::Record record = read_record(path);
  const grade::Grader grader = grader_of(record);
  if (operands.size() == 1) {
    const std::vector<grade::Result> results = grader.results_of(record);
    const Report list = waiting_list(results);
    return invocation.out().print(list + Report{Heading{say("Next", "Lo que sigue")}} +
                                  next_step(path, record, results));
  }
  const Text scope = grader.exam().overview(0, {}).scope;
  for (const std::size_t i : students_meant(invocation, record, grader))
    invocation.out().print(review_of(path, grader.result_of(record.students[i]), scope));
}

}  // namespace

Command mark_command() {
  return {
      .name = say("mark", "calificar"),
      .operands = say("RECORD [STUDENT]", "REGISTRO [ESTUDIANTE]"),
      .summary =
          say("Review a class's work, and decide marks.", "Revisa los trabajos de un curso y decide notas."),
      .details = say(
          "RECORD is the file that grade --record made. By itself, it lists the work that waits for you. With STUDENT, a name or an ID, it shows that work, or records your decision. An empty --mark or --comment takes that part back.",
          "REGISTRO es el archivo que creó evaluar --registro. Por sí solo, enumera los trabajos que te esperan. Con ESTUDIANTE, un nombre o un ID, muestra ese trabajo o guarda tu decisión. Una --nota o un --comentario vacíos anulan esa parte."),
      .examples = {say("mark class.json", "calificar curso.json"),
                   say("mark class.json ana", "calificar curso.json ana"),
                   say("mark class.json ana --set coin=pass --comment \"Well done.\"",
                       "calificar curso.json ana --fijar moneda=cumple --comentario \"Bien hecho.\""),
                   say("mark class.json luis --alike --mark 0",
                       "calificar curso.json luis --iguales --nota 0")},
      .flags = decision_flags + std::vector{alike_flag},
      .most_operands = std::numeric_limits<std::size_t>::max(),
      .run = run_mark};
}

}  // namespace recreo::cli
