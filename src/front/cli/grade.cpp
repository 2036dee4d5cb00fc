#include <limits>

#include "front/cli/outputs.hpp"
#include "front/cli/submissions.hpp"
#include "grade/classroom/best_program.hpp"
#include "grade/classroom/class_report.hpp"
#include "grade/classroom/feedback_paths.hpp"
#include "grade/classroom/html.hpp"
#include "grade/classroom/student_report.hpp"
#include "grade/classroom/worksheet.hpp"
#include "grade/languages/language.hpp"
#include "system/files.hpp"
#include "system/in_parallel.hpp"
#include "system/process/one_core.hpp"
#include "system/process/sandbox.hpp"
#include "system/process/search_path.hpp"

namespace recreo::cli {
namespace {

void require_work(const Invocation& invocation, bool calls_function) {
  const bool has_command = !invocation.program.empty();
  if (!calls_function && (invocation.operands.empty() || has_command)) {
    throw BadInput(
        say("Name a source file, a folder or a zip, as in: recreo grade {} class.zip",
            "Indica un archivo de código, una carpeta o un zip, como en: recreo evaluar {} entregas.zip",
            invocation.subject->name));
  }
  if (invocation.operands.empty() && !has_command) {
    throw BadInput(say(
        "Name the robber's file, a folder or a zip, as in: recreo grade robber ladron.m. Any other program goes after --",
        "Indica el archivo del ladrón, una carpeta o un zip, como en: recreo evaluar ladron ladron.m. Cualquier otro programa va después de --"));
  }
  if (!invocation.operands.empty() && has_command) {
    throw BadInput(say("Give either files, or one command after --, but not both.",
                       "Indica archivos o un comando después de --, pero no ambas cosas."));
  }
}

grade::Worksheet worksheet_in(const std::string& path) {
  const std::optional<std::string> text = read_text(path, limits::worksheet_bytes);
  if (!text)
    throw BadInput(say("There is no file \"{}\".", "No existe el archivo «{}».", path),
                   flag::worksheet.key());
  try {
    return grade::Worksheet(*text);
  } catch (const BadInput& error) {
    throw error.in_file(path, flag::worksheet.key());
  }
}

// A class on its way from the arguments to its marks. Whatever can be refused is, before anything runs.
class Marking {
 public:
  Marking(const Invocation& invocation, const grade::Exam& exam)
      : invocation_(invocation),
        exam_(exam),
        rubric_(exam.criteria(), invocation.settings),
        given_(submissions_of(invocation,
                              grade::wanted_by(*invocation.subject->exercise, exam, invocation.settings))),
        reports_(grade::feedback_paths(given_.roll, invocation.language)) {
    const Settings& settings = invocation.settings;
    if (settings.has(flag::worksheet)) {
      worksheet_ = worksheet_in(settings.text(flag::worksheet));
      given_.roll.notes = given_.roll.notes + worksheet_->prepare(given_.roll, settings, rubric_);
      if (settings.has(flag::decimal_comma) && worksheet_->has_decimal_points()) {
        given_.roll.notes.push_back(
            say("The worksheet keeps its decimal points, because that is how your Moodle reads numbers.",
                "La hoja conserva el punto decimal, porque así es como tu Moodle lee los números."));
      }
    }
    const auto has_source = [](const grade::HandIn& work) { return !work.submission.files.empty(); };
    // Without bubblewrap no source file starts, and each names the first tool that it lacks.
    if (exam.task().allowance.sandboxed && std::ranges::any_of(given_.roll.students, has_source) &&
        on_search_path("bwrap"))
      require_sandbox();
    check_feedback(invocation, reports_);
  }

  // Work that cannot be started gets that as its obstacle, unless none can: then the first error is thrown.
  grade::Verdicts examine_each(const Work& machine) {
    const std::size_t size = given_.roll.students.size();
    std::optional<OneCore> one_core;
    if (size == 1 && exam_.task().function) one_core.emplace();
    std::vector<grade::Attempt> attempts(size);
    std::vector<std::exception_ptr> refusals(size);
    in_parallel(size, machine,
                [&](const Job& job) { attempts[job.number] = best_attempt(job, refusals[job.number]); });
    std::erase(refusals, nullptr);
    if (!refusals.empty() &&
        std::ranges::none_of(given_.roll.students, &Text::empty, &grade::HandIn::obstacle))
      std::rethrow_exception(refusals.front());
    return exam_.verdicts(attempts, machine);
  }

  void finish(grade::Verdicts verdicts) {
    const Language language = invocation_.language;
    const grade::Gradebook book{std::move(given_.roll), rubric_, std::move(verdicts)};
    const Findings findings = grade::findings_of(book);
    const auto write_marks = [&] {
      if (!worksheet_) return write_spreadsheet(invocation_, findings);
      write_csv(invocation_,
                worksheet_->filled_in(book, language, invocation_.settings.has(flag::decimal_comma)));
    };
    const auto page = [&](std::size_t student) {
      return grade::html_of(grade::student_report(book, student), language);
    };
    present(invocation_, findings, {write_marks, [&] { write_feedback(invocation_, reports_, page); }});
  }

 private:
  grade::Attempt best_attempt(const Job& job, std::exception_ptr& refusal) {
    grade::HandIn& work = given_.roll.students[job.number];
    if (!work.obstacle.empty()) return grade::not_started(work.obstacle, rubric_.criteria);
    const grade::Host host = given_.host_for(job.number, job.go_on);
    std::vector<grade::Attempt> attempts;
    while (grade::has_more_to_try(work, rubric_, attempts)) {
      try {
        attempts.push_back(exam_.examine(work.program(attempts.size()), host, {job.go_on}, job.progress));
      } catch (const Interrupted&) {
        throw;
      } catch (const Error& error) {
        attempts.push_back(grade::not_started(error.message(), rubric_.criteria));
        refusal = std::current_exception();
      }
    }
    grade::Attempt best = grade::count_best(work, rubric_, std::move(attempts));
    work.obstacle = best.obstacle;
    return best;
  }

  const Invocation& invocation_;
  const grade::Exam& exam_;
  grade::Rubric rubric_;
  Submissions given_;
  std::vector<std::string> reports_;
  std::optional<grade::Worksheet> worksheet_;
};

void run_grade(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  const auto exam = invocation.subject->exercise->set(settings, grade::exam_seed(settings));
  require_work(invocation, exam->task().function.has_value());
  Marking marking(invocation, *exam);
  invocation.with_progress([&](const Work& work) { exam->prepare(work); });
  marking.finish(invocation.with_progress([&](const Work& work) { return marking.examine_each(work); }));
}

}  // namespace

Command grade_command() {
  return {
      .name = say("grade", "evaluar"),
      .operands = say("EXERCISE WORK…", "EJERCICIO ENTREGA…"),
      .summary = say("Check and mark a program, or a whole class.",
                     "Comprueba y califica un programa, o los de todo un curso."),
      .details = say(
          "EXERCISE is cops, snakes or penalties for a whole program, or robber for the robber's move alone. "
          "WORK is a {} file, a folder, a .rar, a .7z, or a zip as Moodle, Canvas, Blackboard or Teams gives it. All of it runs in a sandbox. "
          "A robber is a function ladron(M, N, policias, pos) that returns n, s, e or o, on a board with no walls. "
          "It may also be any program after --, which runs with your own rights: it reads lines of \"M N P r1 c1 [r2 c2] rr rc\", and answers each with one line, flushed.",
          "EJERCICIO es policia, escaleras o penales para un programa completo, o ladron si es solo la jugada del ladrón. "
          "ENTREGA es un archivo {}, una carpeta, un .rar, un .7z o un zip tal como lo dan Moodle, Canvas, Blackboard o Teams. Todo ello se ejecuta aislado. "
          "Un ladrón es una función ladron(M, N, policias, pos) que devuelve n, s, e u o, en un tablero sin muros. "
          "También puede ser cualquier programa después de --, que se ejecuta con tus permisos: lee líneas «M N P f1 c1 [f2 c2] fl cl» y responde a cada una con una línea, vaciando la salida (flush).",
          one_of(grade::program_extensions())),
      .examples = {say("grade snakes game.py", "evaluar escaleras juego.py"),
                   say("grade penalties class.zip --csv marks.csv --feedback feedback.zip",
                       "evaluar penales entregas.zip --csv notas.csv --feedback comentarios.zip"),
                   say("grade robber ladron.m", "evaluar ladron ladron.m"),
                   say("grade robber --cops 1 -- ./ladron", "evaluar ladron --cops 1 -- ./ladron")},
      .flags = {grade::weights_setting, grade::out_of_setting, flag::csv, flag::decimal_comma,
                flag::worksheet, flag::feedback, flag::give, grade::main_setting, grade::timeout_setting,
                grade::budget_setting, grade::program_memory_setting, grade::no_sandbox_setting,
                grade::exam_seed_setting(), flag::json},
      .subjects = exercise_subjects(),
      .most_operands = std::numeric_limits<std::size_t>::max(),
      .takes_program = true,
      .run = run_grade};
}

}  // namespace recreo::cli
