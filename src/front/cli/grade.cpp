#include <limits>

#include "front/cli/exercise_flags.hpp"
#include "front/cli/outputs.hpp"
#include "front/cli/submissions.hpp"
#include "grade/classroom/best_program.hpp"
#include "grade/classroom/classroom.hpp"
#include "grade/classroom/feedback.hpp"
#include "grade/classroom/html.hpp"
#include "grade/classroom/student_report.hpp"
#include "grade/classroom/worksheet.hpp"
#include "grade/exercises/robber/examination.hpp"
#include "grade/exercises/robber/verdicts.hpp"
#include "grade/languages/examine.hpp"
#include "grade/languages/runner.hpp"
#include "system/files.hpp"
#include "system/in_parallel.hpp"
#include "system/process/one_core.hpp"
#include "system/process/sandbox.hpp"
#include "system/process/search_path.hpp"

namespace recreo::cli {
namespace {

namespace robber = grade::robber;

void require_work(const Invocation& invocation) {
  const bool has_command = !invocation.program.empty();
  if (invocation.game != nullptr && (invocation.operands.empty() || has_command)) {
    throw BadInput(
        say("Name a source file, a folder or a zip, as in: recreo grade {} class.zip",
            "Indica un archivo de código, una carpeta o un zip, como en: recreo evaluar {} entregas.zip",
            invocation.game->about.name));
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
  Marking(const Invocation& invocation, const grade::Sought& sought, std::vector<grade::Criterion> criteria)
      : invocation_(invocation),
        rubric_(std::move(criteria), invocation.settings),
        given_(submissions_of(invocation, sought)),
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
    if (grade::Allowance(settings).sandboxed && std::ranges::any_of(given_.roll.students, has_source) &&
        on_search_path("bwrap"))
      require_sandbox();
    check_feedback(invocation, reports_);
  }

  [[nodiscard]] std::size_t size() const { return given_.roll.students.size(); }
  [[nodiscard]] const std::vector<std::string>& command(std::size_t student) const {
    return given_.commands[student];
  }

  // Of a whole program, only the attempt's checks are used.
  using Examine = std::function<robber::Attempt(const grade::Submission&, const Job&)>;

  // Work that cannot be started gets that as its obstacle, unless none can: then the first error is thrown.
  std::vector<robber::Attempt> examine_each(const Work& machine, const Examine& examine) {
    std::optional<OneCore> one_core;
    if (size() == 1 && invocation_.game == nullptr) one_core.emplace();
    std::vector<robber::Attempt> attempts(size());
    std::vector<std::exception_ptr> refusals(size());
    in_parallel(size(), machine, [&](const Job& job) {
      grade::HandIn& work = given_.roll.students[job.number];
      attempts[job.number] = work.obstacle.empty() ? best_attempt(work, job, examine, refusals[job.number])
                                                   : robber::not_started(work.obstacle, rubric_.criteria);
    });
    std::erase(refusals, nullptr);
    if (!refusals.empty() &&
        std::ranges::none_of(given_.roll.students, &Text::empty, &grade::HandIn::obstacle))
      std::rethrow_exception(refusals.front());
    return attempts;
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
  robber::Attempt best_attempt(grade::HandIn& work, const Job& job, const Examine& examine,
                               std::exception_ptr& refusal) const {
    std::vector<robber::Attempt> attempts;
    std::vector<Text> obstacles(work.programs());
    for (std::size_t i = 0; i < work.programs(); ++i) {
      try {
        attempts.push_back(examine(work.program(i), job));
      } catch (const Interrupted&) {
        throw;
      } catch (const Error& error) {
        obstacles[i] = error.message();
        attempts.push_back(robber::not_started(obstacles[i], rubric_.criteria));
        refusal = std::current_exception();
      }
    }
    const std::size_t best = grade::count_best(work, rubric_, mapped(attempts, &robber::Attempt::checks));
    work.obstacle = obstacles[best];
    return std::move(attempts[best]);
  }

  const Invocation& invocation_;
  grade::Rubric rubric_;
  Submissions given_;
  std::vector<std::string> reports_;
  std::optional<grade::Worksheet> worksheet_;
};

void grade_robbers(const Invocation& invocation) {
  Marking marking(invocation, {invocation.command->subject, robber::function.names}, robber::criteria());
  const robber::Exam exam = invocation.with_progress(
      [&](const Work& work) { return robber::exam_from(invocation.settings, work); });
  const auto examine = [&](const grade::Submission& submission, const Job& job) {
    const std::vector<std::string>& command = marking.command(job.number);
    const auto respondent = command.empty() ? grade::respondent_for(submission, exam.terms, job.go_on)
                                            : grade::respondent_for(command, exam.terms, job.go_on);
    return robber::examine(exam, *respondent, job.progress, {job.go_on});
  };
  std::vector<robber::Attempt> attempts;  // which the verdicts refer to
  marking.finish(invocation.with_progress([&](const Work& work) {
    attempts = marking.examine_each(work, examine);
    return robber::verdicts_on(exam, attempts, work);
  }));
}

void grade_programs(const Invocation& invocation) {
  const About& about = invocation.game->about;
  const Seed seed = invocation.settings.seed();
  const grade::Allowance allowance(invocation.settings);
  const auto exam = invocation.with_progress(
      [&](const Work& work) { return exercise_for(about)->set(invocation.settings, seed, work); });
  Marking marking(invocation, {about.title, {}, exam->extensions()}, exam->criteria());
  const auto examine = [&](const grade::Submission& submission, const Job& job) {
    return robber::Attempt{.checks = grade::examine(*exam, submission, allowance, job.go_on)};
  };
  const std::vector<robber::Attempt> attempts =
      invocation.with_progress([&](const Work& work) { return marking.examine_each(work, examine); });
  marking.finish(
      grade::verdicts_of(about.name, about.title, seed, mapped(attempts, &robber::Attempt::checks)));
}

// The same work must get the same mark, so no seed is drawn.
Setting grading_seed() { return seed_setting.usually(1); }

void run_grade(const Invocation& given) {
  require_work(given);
  Invocation invocation = given;
  if (!given.settings.has(seed_setting)) invocation.settings.set(seed_setting.key(), grading_seed().usual);
  (invocation.game == nullptr ? grade_robbers : grade_programs)(invocation);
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
          "WORK is a .m, .py, .c or .cpp file, a folder, or a zip as Moodle, Canvas, Blackboard or Teams gives it. All of it runs in a sandbox. "
          "A robber is a function ladron(M, N, policias, pos) that returns n, s, e or o, on a board with no walls. "
          "It may also be any program after --, which runs with your own rights: it reads lines of \"M N P r1 c1 [r2 c2] rr rc\", and answers each with one line, flushed.",
          "EJERCICIO es policia, escaleras o penales para un programa completo, o ladron si es solo la jugada del ladrón. "
          "ENTREGA es un archivo .m, .py, .c o .cpp, una carpeta o un zip tal como lo dan Moodle, Canvas, Blackboard o Teams. Todo ello se ejecuta aislado. "
          "Un ladrón es una función ladron(M, N, policias, pos) que devuelve n, s, e u o, en un tablero sin muros. "
          "También puede ser cualquier programa después de --, que se ejecuta con tus permisos: lee líneas «M N P f1 c1 [f2 c2] fl cl» y responde a cada una con una línea, vaciando la salida (flush)."),
      .examples = {say("grade snakes game.py", "evaluar escaleras juego.py"),
                   say("grade penalties class.zip --csv marks.csv --feedback feedback.zip",
                       "evaluar penales entregas.zip --csv notas.csv --feedback comentarios.zip"),
                   say("grade robber ladron.m", "evaluar ladron ladron.m"),
                   say("grade robber --cops 1 -- ./ladron", "evaluar ladron --cops 1 -- ./ladron")},
      .flags = {grade::weights_setting, grade::out_of_setting, flag::csv, flag::decimal_comma,
                flag::worksheet, flag::feedback, flag::give, grade::timeout_setting, grade::budget_setting,
                grade::program_memory_setting, grade::no_sandbox_setting, grading_seed(), flag::json},
      .game_flags = exercise_flags,
      .most_operands = std::numeric_limits<std::size_t>::max(),
      .subject = say("robber", "ladron"),
      .subject_flags = robber_flags(),
      .takes_program = true,
      .run = run_grade};
}

}  // namespace recreo::cli
