#include <limits>

#include "front/cli/class_run.hpp"
#include "front/cli/outputs.hpp"
#include "front/cli/record_file.hpp"
#include "grade/classroom/class_report.hpp"
#include "grade/classroom/class_settings.hpp"
#include "grade/classroom/enrolment.hpp"
#include "grade/classroom/feedback_paths.hpp"
#include "grade/classroom/html.hpp"
#include "grade/classroom/record_json.hpp"
#include "grade/classroom/student_report.hpp"
#include "grade/classroom/waiting.hpp"
#include "grade/classroom/worksheet.hpp"
#include "grade/languages/language.hpp"
#include "system/files.hpp"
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
  if (has_command && invocation.settings.has(flag::record)) {
    throw BadInput(
        say("A record holds files, and cannot hold a command. Name the program's file.",
            "Un registro guarda archivos, y no puede guardar un comando. Indica el archivo del programa."),
        flag::record.key());
  }
  if (!invocation.operands.empty() && has_command) {
    throw BadInput(say("Give either files, or one command after --, but not both.",
                       "Indica archivos o un comando después de --, pero no ambas cosas."));
  }
}

grade::Worksheet worksheet_in(const Settings& settings) {
  const std::string& path = settings.text(flag::worksheet);
  const std::optional<std::string> text = read_text(path, limits::worksheet_bytes);
  if (!text)
    throw BadInput(say("There is no file \"{}\".", "No existe el archivo «{}».", path),
                   flag::worksheet.key());
  try {
    return grade::Worksheet(*text, settings.has(flag::replace_marks));
  } catch (const BadInput& error) {
    throw error.in_file(path, flag::worksheet.key());
  }
}

// A class on its way from the arguments to its marks. Without --record, its record lives only in memory.
class Marking {
 public:
  explicit Marking(const Invocation& invocation)
      : invocation_(invocation),
        exercise_(*invocation.subject->exercise),
        is_recorded_(invocation.settings.has(flag::record)),
        path_(invocation.settings.text(flag::record)) {}

  void run() {
    update([&](grade::Record& record) { admit(record); });
    for (const Text& line : news_) invocation_.errors().print(line);
    invocation_.with_progress([&](const Work& work) { grader_->exam().prepare(work); });
    const std::exception_ptr refusal = invocation_.with_progress([&](const Work& work) {
      return run_class(
          record_.students, *grader_, given_, [&](const auto& change) { update_same(change); }, work);
    });
    if (refusal && has_work()) std::rethrow_exception(refusal);
    if (worksheet_ && is_recorded_) update_same([&](grade::Record& record) { adopt_sheet_marks(record); });
    finish();
  }

 private:
  [[nodiscard]] bool has_work() const {
    return !invocation_.operands.empty() || !invocation_.program.empty();
  }

  void update(const std::function<void(grade::Record&)>& change) {
    if (is_recorded_)
      record_ = update_record(path_, change);
    else
      change(record_);
  }

  // Once the work is under way, the results are of no use to a record that has other rules.
  void update_same(const std::function<void(grade::Record&)>& change) {
    update([&](grade::Record& record) {
      if (record.exercise != exercise_.name.key() || rules_of(record) != rules_) {
        throw Error(say("Another command has replaced \"{}\", or changed its rules.",
                        "Otro comando reemplazó «{}» o cambió sus reglas.", path_));
      }
      change(record);
    });
  }

  [[nodiscard]] Settings::Values rules_of(const grade::Record& record) const {
    return grade::rules_in(exercise_, Settings(record.settings));
  }

  // Whatever can be refused is, before anything runs or is saved.
  void admit(grade::Record& record) {
    if (is_recorded_ && !has_work()) require_existing(record, path_);
    if (record.exercise.empty()) record.exercise = exercise_.name.key();
    try {
      grade::require_exercise(record, exercise_.name.key());
    } catch (const BadInput& error) {
      throw error.in_file(path_);
    }
    Settings settings = grade::with_stored(exercise_, invocation_.settings, record.settings);
    const std::vector<grade::SubmittedFile> gifts =
        settings.has(flag::give) ? gifts_in(settings) : record.given;
    grader_.emplace(exercise_, settings, gifts);
    settings.report_unused = Settings{}.report_unused;  // the exam has given any warning
    if (!is_recorded_ || has_work()) require_work(invocation_, grader_->exam().task().function.has_value());
    const std::vector<std::size_t> named = enrol_work(record);
    const bool is_whole_class = !has_work() || named.size() == record.students.size();
    rules_ = grade::rules_in(exercise_, settings);
    if (rules_ != rules_of(record) && named.size() < record.students.size() && !settings.has(flag::regrade)) {
      throw BadInput(say(
          "\"{}\" has other rules or another seed than these options give. Leave them out to use the record's, or add --regrade to check all its students again with these.",
          "«{}» tiene otras reglas u otra semilla que las de estas opciones. Omítelas para usar las del registro, o añade --reevaluar para volver a comprobar con ellas a todos sus estudiantes.",
          path_));
    }
    for (std::size_t i = 0; i < record.students.size(); ++i)
      forget_runs(record.students[i], is_whole_class || has_item(named, i));
    if (settings.has(flag::worksheet)) use_worksheet(record);
    Settings::Values lasting = grade::lasting_settings(exercise_, settings);
    grade::keep_highest_mark(grader_->rubric, lasting);
    if (is_whole_class || record.given.empty()) record.given = gifts;
    // Answers or more time for a few students are not the class's.
    if (!is_whole_class) lasting = grade::with_options_of(exercise_, std::move(lasting), record.settings);
    record.settings = std::move(lasting);
    require_tools(record);
  }

  // Gives the places in the record of the students whose work was named.
  std::vector<std::size_t> enrol_work(grade::Record& record) {
    const Settings& settings = invocation_.settings;
    if (has_work()) given_ = submissions_of(invocation_, grader_->wanted);
    std::vector<std::string> names;
    if (settings.has(flag::student)) names.push_back(settings.text(flag::student));
    if (!names.empty() && given_.roll.students.size() != 1) {
      throw BadInput(
          say("It needs the work of just one student, and here there are {}.",
              "Necesita la entrega de un solo estudiante, y aquí hay {}.", given_.roll.students.size()),
          flag::student.key());
    }
    if (!has_work()) return {};
    auto arrivals = grade::arrivals_in(record, std::move(given_.roll.students), exercise_.title, names);
    if (!record.students.empty()) news_ = grade::news_of(arrivals);
    return grade::enrol(record, std::move(arrivals), given_.roll.notes);
  }

  // What could not be started is always tried again, as the missing tool may be here by now.
  void forget_runs(grade::Entry& entry, bool is_named) const {
    const Settings& settings = invocation_.settings;
    const bool has_options = settings.has(flag::give) || grade::has_options(exercise_, settings);
    std::erase_if(entry.runs, [&](const grade::Run& run) {
      return !run.attempt.obstacle.empty() ||
             (is_named && (settings.has(flag::regrade) || (has_options && !grader_->has_same_options(run))));
    });
  }

  void use_worksheet(const grade::Record& record) {
    const Settings& settings = invocation_.settings;
    worksheet_ = worksheet_in(settings);
    notes_ = worksheet_->prepare(record.authors(), settings, grader_->rubric);
    if (settings.has(flag::decimal_comma) && worksheet_->has_decimal_points()) {
      notes_.push_back(
          say("The worksheet keeps its decimal points, because that is how your Moodle reads numbers.",
              "La hoja conserva el punto decimal, porque así es como tu Moodle lee los números."));
    }
  }

  void require_tools(const grade::Record& record) const {
    const auto has_source_to_run = [&](const grade::Entry& entry) {
      const grade::Submission* const program = grader_->next_program(entry);
      return program != nullptr && !program->files.empty();
    };
    // Without bubblewrap no source file starts, and each names the first tool that it lacks.
    if (grader_->exam().task().allowance.sandboxed && has_any(record.students, has_source_to_run) &&
        on_search_path("bwrap"))
      require_sandbox();
    check_feedback(invocation_, grade::feedback_paths(record.authors(), invocation_.language));
  }

  void adopt_sheet_marks(grade::Record& record) const {
    const auto marks = worksheet_->marks_of(record.authors(), grader_->rubric);
    for (std::size_t i = 0; i < marks.size(); ++i) grader_->adopt_sheet_mark(record.students[i], marks[i]);
  }

  void finish() {
    const Settings& settings = invocation_.settings;
    const Language language = invocation_.language;
    grade::Gradebook book =
        invocation_.with_progress([&](const Work& work) { return grader_->gradebook_of(record_, work); });
    book.notes = std::move(book.notes) + notes_;
    if (worksheet_) keep_sheet_marks(book);
    Findings findings = grade::findings_of(book);
    findings.report = std::move(findings.report) + how_to_go_on(book);
    const auto write_marks = [&] {
      if (!worksheet_) return write_spreadsheet(invocation_, findings);
      write_csv(invocation_, worksheet_->filled_in(book, language, settings.has(flag::decimal_comma)));
    };
    const auto page = [&](std::size_t student) {
      return grade::html_of(grade::feedback_report(book.results[student], book.overview.scope), language);
    };
    const auto write_reports = [&] {
      write_feedback(invocation_, grade::feedback_paths(book.authors(), language), page);
    };
    present(invocation_, findings, {write_marks, write_reports});
  }

  void keep_sheet_marks(grade::Gradebook& book) const {
    worksheet_->lend_marks(book);
    const std::vector<std::string> names = worksheet_->disagreements(book);
    if (names.empty()) return;
    book.notes.push_back(say(
        "The worksheet already has another grade for {}, which it keeps. Add --replace-marks to write Recreo's instead.",
        "La hoja ya tiene otra calificación para {}, y la conserva. Añade --reemplazar-notas para poner en su lugar la de Recreo.",
        grade::names_in_words(names)));
  }

  [[nodiscard]] Report how_to_go_on(const grade::Gradebook& book) const {
    const Text left = grade::what_is_left(book.results);
    if (left.empty() || (book.results.size() == 1 && !is_recorded_)) return {};
    const Heading heading{say("Still to do", "Lo que falta")};
    if (!is_recorded_) {
      return {
          heading,
          Paragraph{say(
              "{} To give those marks in Recreo, add --record class.json, and then use recreo mark.",
              "{} Para poner esas notas en Recreo, añade --registro curso.json y usa luego recreo calificar.",
              left)}};
    }
    return {heading, Paragraph{say("{} To review them:", "{} Para revisarlos:", left)},
            Table{{}, {{say("recreo mark {}", "recreo calificar {}", as_typed(path_))}}}};
  }

  const Invocation& invocation_;
  const grade::Exercise& exercise_;
  bool is_recorded_;
  std::string path_;
  grade::Record record_;
  std::optional<grade::Grader> grader_;
  Settings::Values rules_;
  Submissions given_;
  std::optional<grade::Worksheet> worksheet_;
  std::vector<Text> notes_;  // on the worksheet
  std::vector<Text> news_;   // of who joined
};

void run_grade(const Invocation& invocation) { Marking(invocation).run(); }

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
          "With --record, WORK joins the class that the record holds, and may be left out. "
          "A robber is a function ladron(M, N, policias, pos) that returns n, s, e or o, on a board with no walls. "
          "It may also be any program after --, which runs with your own rights: it reads lines of \"M N P r1 c1 [r2 c2] rr rc\", and answers each with one line, flushed.",
          "EJERCICIO es policia, escaleras o penales para un programa completo, o ladron si es solo la jugada del ladrón. "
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
                   say("grade robber --cops 1 -- ./ladron", "evaluar ladron --cops 1 -- ./ladron")},
      .flags = {grade::weights_setting, grade::out_of_setting, flag::csv, flag::decimal_comma,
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
