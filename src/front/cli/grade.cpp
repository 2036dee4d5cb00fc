#include <limits>

#include "front/cli/admission.hpp"
#include "front/cli/class_run.hpp"
#include "front/cli/outputs.hpp"
#include "front/cli/record_file.hpp"
#include "front/cli/run_case.hpp"
#include "grade/classroom/class_report.hpp"
#include "grade/classroom/feedback_paths.hpp"
#include "grade/classroom/html.hpp"
#include "grade/classroom/student_report.hpp"
#include "grade/classroom/waiting.hpp"
#include "grade/languages/language.hpp"

namespace recreo::cli {
namespace {

void keep_sheet_marks(const grade::Worksheet& worksheet, grade::Gradebook& book) {
  worksheet.lend_marks(book);
  const std::vector<std::string> names = worksheet.disagreements(book);
  if (names.empty()) return;
  const Text list = joined(mapped(names, verbatim), ", ");
  book.notes.push_back(
      worksheet.replaces_marks()
          ? say("The worksheet had another grade for these students, and gets Recreo's wherever there is one: {}.",
                "La hoja tenía otra calificación para estos estudiantes, y recibe la de Recreo donde la hay: {}.",
                list)
          : say("The worksheet has another grade for these students, and keeps it: {}. Add --replace-marks to write Recreo's instead.",
                "La hoja tiene otra calificación para estos estudiantes, y la conserva: {}. Añade --reemplazar-notas para poner en su lugar la de Recreo.",
                list));
}

Report how_to_go_on(const Settings& settings, const grade::Gradebook& book) {
  const Text left = grade::what_is_left(book.results);
  if (left.empty() || (book.results.size() == 1 && !settings.has(flag::record))) return {};
  const Heading heading{say("Still to do", "Lo que falta")};
  if (!settings.has(flag::record)) {
    const Text advice =
        say("To give those marks in Recreo, add --record class.json, and then use recreo mark.",
            "Para poner esas notas en Recreo, añade --registro curso.json y usa luego recreo calificar.");
    return {heading, Paragraph{joined({left, advice}, " ")}};
  }
  return {heading, Paragraph{say("{} To review them:", "{} Para revisarlos:", left)},
          Table{{}, {{say("recreo mark {}", "recreo calificar {}", as_typed(settings.text(flag::record)))}}}};
}

void hand_back(const Invocation& invocation, const Admission& admission, const grade::Record& record) {
  const Language language = invocation.language;
  const std::optional<grade::Worksheet>& worksheet = admission.worksheet;
  grade::Gradebook book =
      invocation.with_progress([&](const Work& work) { return admission.grader.gradebook_of(record, work); });
  book.notes = std::move(book.notes) + admission.worksheet_notes;
  if (worksheet) keep_sheet_marks(*worksheet, book);
  Findings findings = grade::findings_of(book, invocation.settings.would_take(flag::run_case));
  findings.report = std::move(findings.report) + how_to_go_on(invocation.settings, book);
  const auto write_marks = [&] {
    if (!worksheet) return write_spreadsheet(invocation, findings);
    write_csv(invocation, worksheet->filled_in(book, language, invocation.settings.has(flag::decimal_comma)));
  };
  const auto page = [&](std::size_t student) {
    return grade::html_of(grade::feedback_report(book.results[student], book.overview.scope), language);
  };
  const auto write_reports = [&] {
    write_feedback(invocation, grade::feedback_paths(book.authors(), language), page);
  };
  present(invocation, findings, {write_marks, write_reports});
}

void run_grade(const Invocation& invocation) {
  const bool runs_case = invocation.settings.has(flag::run_case);
  const bool is_recorded = invocation.settings.has(flag::record);
  const std::string& path = invocation.settings.text(flag::record);
  grade::Record record;  // as it was last saved, or else the only copy
  std::optional<Admission> admission;
  const RecordUpdate update = [&](const std::function<void(grade::Record&)>& change) {
    if (!is_recorded) return change(record);
    record = update_record(path, [&](grade::Record& latest) {
      if (admission && !admission->grader.has_rules_of(latest)) {
        throw Error(say("Another command has replaced \"{}\", or changed its rules.",
                        "Otro comando reemplazó «{}» o cambió sus reglas.", path));
      }
      change(latest);
    });
  };
  update([&](grade::Record& latest) { admission = admit(invocation, latest); });
  for (const Text& line : admission->news) invocation.errors().print(line);

  const std::size_t check = runs_case ? check_to_run(invocation, *admission, record) : 0;
  const grade::Grader& grader = admission->grader;
  invocation.with_progress([&](const Work& work) { grader.exam().prepare(work); });
  const std::exception_ptr refusal = invocation.with_progress(
      [&](const Work& work) { return run_class(record.students, grader, admission->given, update, work); });
  if (refusal && names_work(invocation)) std::rethrow_exception(refusal);
  if (runs_case) return show_case(invocation, *admission, record, check);
  if (admission->worksheet && is_recorded) {
    update([&](grade::Record& latest) {
      grade::Gradebook book = grader.gradebook_of(latest, {});
      admission->worksheet->lend_marks(book);
      for (std::size_t i = 0; i < book.results.size(); ++i)
        grade::remember_sheet_mark(book.results[i], latest.students[i]);
    });
  }
  hand_back(invocation, *admission, record);
}

}  // namespace

Command grade_command() {
  return {
      .name = say("grade", "evaluar"),
      .operands = say("EXERCISE WORK…", "EJERCICIO ENTREGA…"),
      .summary = say("Check and mark a program, or a whole class.",
                     "Comprueba y califica un programa, o los de todo un curso."),
      .details = say(
          "EXERCISE is cops, snakes or penalties for a whole program, or robber for the robber's move alone, or the .json file that recreo exercise made. "
          "WORK is a {} file, a folder, a .rar, a .7z, or a zip as Moodle, Canvas, Blackboard or Teams gives it. All of it runs in a sandbox. "
          "With --record, WORK joins the class that the record holds, and may be left out. "
          "A robber is a function ladron(M, N, policias, pos) that returns n, s, e or o, on a board with no walls. "
          "It may also be any program after --, which runs with your own rights: it reads lines of \"M N P r1 c1 [r2 c2] rr rc\", and answers each with one line, flushed.",
          "EJERCICIO es policia, escaleras o penales para un programa completo, o ladron si es solo la jugada del ladrón, o el archivo .json que creó recreo ejercicio. "
          "ENTREGA es un archivo {}, una carpeta, un .rar, un .7z o un zip tal como lo dan Moodle, Canvas, Blackboard o Teams. Todo ello se ejecuta aislado. "
          "Con --registro, la ENTREGA se añade al curso que guarda el registro, y se puede omitir. "
          "Un ladrón es una función ladron(M, N, policias, pos) que devuelve n, s, e u o, en un tablero sin muros. "
          "También puede ser cualquier programa después de --, que se ejecuta con tus permisos: lee líneas «M N P f1 c1 [f2 c2] fl cl» y responde a cada una con una línea, vaciando la salida (flush).",
          one_of(grade::program_extensions())),
      .examples = {say("grade snakes game.py", "evaluar escaleras juego.py"),
                   say("grade penalties class.zip --record class.json",
                       "evaluar penales entregas.zip --registro curso.json"),
                   say("grade penalties --record class.json --csv marks.csv --feedback feedback.zip",
                       "evaluar penales --registro curso.json --csv notas.csv --comentarios comentarios.zip"),
                   say("grade robber ladron.m", "evaluar ladron ladron.m"),
                   say("grade robber --cops 1 -- ./ladron", "evaluar ladron --policias 1 -- ./ladron")},
      .flags = {flag::run_case, grade::weights_setting, grade::out_of_setting, flag::csv, flag::decimal_comma,
                flag::worksheet, flag::replace_marks, flag::feedback, flag::record, flag::regrade,
                flag::student, flag::give, grade::main_setting, grade::timeout_setting, grade::budget_setting,
                grade::program_memory_setting, grade::no_sandbox_setting, grade::exam_seed_setting(),
                flag::json},
      .subjects = exercise_subjects(),
      .most_operands = std::numeric_limits<std::size_t>::max(),
      .takes_program = true,
      .run = run_grade};
}

}  // namespace recreo::cli
