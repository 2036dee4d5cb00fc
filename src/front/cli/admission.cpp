#include "front/cli/admission.hpp"

#include "front/cli/outputs.hpp"
#include "front/cli/record_file.hpp"
#include "grade/classroom/class_settings.hpp"
#include "grade/classroom/enrolment.hpp"
#include "grade/classroom/feedback_paths.hpp"
#include "grade/classroom/record_json.hpp"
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
            invocation.exercise_as_typed()));
  }
  if (invocation.operands.empty() && !has_command) {
    throw BadInput(say(
        "Name the robber's file, a folder or a zip, as in: recreo grade robber ladron.m. Any other program goes after --",
        "Indica el archivo del ladrón, una carpeta o un zip, como en: recreo evaluar ladron ladron.m. Cualquier otro programa va después de --"));
  }
  if (invocation.operands.size() == 1 && extension_of(invocation.operands.front()) == ".json") {
    throw BadInput(say("{} is no program. If it is a class's record, put --record before it.",
                       "{} no es un programa. Si es el registro de un curso, escribe --registro delante.",
                       quote(invocation.operands.front())));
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
  const std::string text = read_existing_text(path, limits::worksheet_bytes, flag::worksheet.key());
  try {
    return grade::Worksheet(text, settings.has(flag::replace_marks));
  } catch (const BadInput& error) {
    throw error.in_file(path, flag::worksheet.key());
  }
}

// An exercise that was made again has its title and its checks. Any other would take over last week's class.
void require_same_own(const Invocation& invocation, const grade::Record& record) {
  if (invocation.exercise_file.empty() || record.settings.empty()) return;
  const auto known_by = [&](const Settings& settings) {
    const auto exam = invocation.subject->exercise->set(settings, 0);
    return std::pair(exam->title(), mapped(exam->criteria(), &grade::Criterion::name));
  };
  const auto [title, checks] = known_by(Settings(record.settings));
  if (known_by(invocation.settings) == std::pair(title, checks)) return;
  throw BadInput(say(
      "The record is for {}, with the checks {}. \"{}\" has another title or other checks, so the record was left as it is.",
      "El registro es de {}, con las comprobaciones {}. «{}» tiene otro título u otras comprobaciones, así que el registro se dejó como estaba.",
      quote(title.key()), all_of(checks), invocation.exercise_file));
}

void require_fitting(const Invocation& invocation, grade::Record& record) {
  const std::string& path = invocation.settings.text(flag::record);
  const std::string& exercise = invocation.subject->name.key();
  if (invocation.settings.has(flag::record) && !names_work(invocation)) require_existing(record, path);
  if (record.exercise.empty()) record.exercise = exercise;
  try {
    grade::require_exercise(record, exercise);
    require_same_own(invocation, record);
  } catch (const BadInput& error) {
    throw error.in_file(path);
  }
}

// Gives the places in the record of the students whose work was named.
std::set<std::size_t> enrol_work(const Invocation& invocation, grade::Record& record, Admission& admission) {
  const Settings& settings = invocation.settings;
  if (!settings.has(flag::record) || names_work(invocation)) {
    require_work(invocation, admission.grader.exam().task().function.has_value());
    admission.given = submissions_of(invocation, admission.grader.wanted);
  }
  grade::Roll& roll = admission.given.roll;
  std::vector<std::string> names;
  if (settings.has(flag::student)) {
    require_one_student(roll.students.size(), flag::student.key());
    names.push_back(settings.text(flag::student));
  }
  if (!names_work(invocation)) return {};
  auto arrivals = grade::arrivals_in(record, std::move(roll.students), admission.grader.wanted.title, names);
  if (!record.students.empty()) admission.news = grade::news_of(arrivals);
  const std::vector<std::size_t> places = grade::enrol(record, std::move(arrivals), roll.notes);
  return {places.begin(), places.end()};
}

// What could not be started is always tried again, as the missing tool may be here by now.
void forget_runs(const Invocation& invocation, const grade::Grader& grader, grade::Entry& entry,
                 bool is_named) {
  const Settings& settings = invocation.settings;
  const bool has_options =
      settings.has(flag::give) || grade::has_options(*invocation.subject->exercise, settings);
  std::erase_if(entry.runs, [&](const grade::Run& run) {
    return !run.attempt.obstacle.empty() ||
           (is_named && (settings.has(flag::regrade) || (has_options && run.options != grader.options())));
  });
}

void use_worksheet(const Settings& settings, const grade::Record& record, Admission& admission) {
  const grade::Worksheet& worksheet = admission.worksheet.emplace(worksheet_in(settings));
  admission.worksheet_notes = worksheet.prepare(record.authors(), settings, admission.grader.rubric);
  if (settings.has(flag::decimal_comma) && worksheet.has_decimal_points()) {
    admission.worksheet_notes.push_back(
        say("The worksheet keeps its decimal points, because that is how your Moodle reads numbers.",
            "La hoja conserva el punto decimal, porque así es como tu Moodle lee los números."));
  }
}

void require_tools(const grade::Grader& grader, const grade::Record& record) {
  const auto has_source_to_run = [&](const grade::Entry& entry) {
    const grade::Submission* const program = grader.next_program(entry);
    return program != nullptr && !program->files.empty();
  };
  // Without bubblewrap no source file starts, and each names the first tool that it lacks.
  if (grader.exam().task().allowance.sandboxed && has_any(record.students, has_source_to_run) &&
      on_search_path("bwrap"))
    require_sandbox();
}

}  // namespace

void require_one_student(std::size_t students, std::string_view flag) {
  if (students == 1) return;
  throw BadInput(say("It needs the work of just one student, and here there are {}.",
                     "Necesita la entrega de un solo estudiante, y aquí hay {}.", students),
                 std::string(flag));
}

Admission admit(const Invocation& invocation, grade::Record& record) {
  require_fitting(invocation, record);
  const grade::Exercise& exercise = *invocation.subject->exercise;
  const Settings settings = grade::with_stored(
      exercise, invocation.settings, record.settings.empty() ? invocation.defaults : record.settings);
  std::vector<grade::SubmittedFile> gifts = settings.has(flag::give) ? gifts_in(settings) : record.given;
  Admission admission{{exercise, settings, gifts}};
  const std::set<std::size_t> named = enrol_work(invocation, record, admission);
  const bool names_all = named.size() == record.students.size();
  if (!names_all && !settings.has(flag::regrade) && !admission.grader.has_rules_of(record)) {
    throw BadInput(say(
        "\"{}\" has other rules or another seed than these options give. Leave them out to use the record's, or add --regrade to check all its students again with these.",
        "«{}» tiene otras reglas u otra semilla que las de estas opciones. Omítelas para usar las del registro, o añade --reevaluar para volver a comprobar con ellas a todos sus estudiantes.",
        settings.text(flag::record)));
  }
  const bool is_for_all = names_all || !names_work(invocation);
  for (std::size_t i = 0; i < record.students.size(); ++i)
    forget_runs(invocation, admission.grader, record.students[i], is_for_all || named.contains(i));
  if (settings.has(flag::worksheet)) use_worksheet(invocation.settings, record, admission);

  Settings::Values lasting = grade::lasting_settings(exercise, settings);
  grade::keep_highest_mark(admission.grader.rubric, lasting);
  // Answers, files or more time for a few students are not the class's.
  record.settings = is_for_all ? lasting : grade::with_options_of(exercise, lasting, record.settings);
  if (is_for_all) record.given = std::move(gifts);

  require_tools(admission.grader, record);
  check_feedback(invocation, grade::feedback_paths(record.authors(), invocation.language));
  return admission;
}

}  // namespace recreo::cli
