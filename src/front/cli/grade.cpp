#include <fmt/format.h>

#include <limits>

#include "core/error.hpp"
#include "front/cli/outputs.hpp"
#include "grade/classroom/classroom.hpp"
#include "grade/exams/robber/examination.hpp"
#include "grade/exams/robber/verdicts.hpp"
#include "grade/languages/runner.hpp"
#include "system/encoding.hpp"
#include "system/files.hpp"

namespace recreo::cli {
namespace {

struct Submissions {
  std::vector<std::string> names;
  std::vector<std::string> files;  // none for a command
};

Submissions submissions_of(const Invocation& invocation) {
  if (invocation.operands.empty() && invocation.program.empty()) {
    throw BadInput(say(
        "Name the robber's file, as in: recreo grade robber ladron.m. Any other program goes after --",
        "Indica el archivo del ladrón, como en: recreo evaluar ladron ladron.m. Cualquier otro programa va después de --"));
  }
  if (!invocation.operands.empty() && !invocation.program.empty()) {
    throw BadInput(say("Give either files, or one command after --, but not both.",
                       "Indica archivos o un comando después de --, pero no ambas cosas."));
  }
  if (invocation.operands.empty()) return {{fmt::to_string(fmt::join(invocation.program, " "))}, {}};
  std::vector<std::filesystem::path> paths;
  for (const std::string& path : invocation.operands) {
    std::error_code ignored;
    paths.push_back(std::filesystem::absolute(path, ignored).lexically_normal());
  }
  return {mapped(grade::names_of(paths), decoded), invocation.operands};
}

std::unique_ptr<grade::Respondent> respondent_in(const std::string& path, const Submissions& given,
                                                 const grade::Terms& terms,
                                                 const std::function<bool()>& go_on) {
  namespace fs = std::filesystem;
  constexpr std::size_t source_bytes = std::size_t{1} << 20;
  if (fs::is_directory(path)) throw BadInput(say("\"{}\" is a folder.", "«{}» es una carpeta.", path));
  if (!grade::is_source(path) || !fs::exists(path))
    return grade::respondent_for(std::vector{(fs::path(".") / path).native()}, terms, go_on);
  grade::Submission submission{{{fs::path(path).filename(), *read_text(path, source_bytes)}}};
  for (const auto& entry : fs::directory_iterator(fs::absolute(path).parent_path())) {
    std::error_code absent;
    const auto is_it = [&](const std::string& named) { return fs::equivalent(named, entry, absent); };
    if (!entry.is_regular_file() || entry.file_size() > source_bytes ||
        std::ranges::any_of(given.files, is_it))
      continue;
    const auto read = grade::is_source(entry.path().native()) ? read_text : read_file;
    submission.files.push_back({entry.path().filename(), *read(entry.path(), source_bytes)});
  }
  return grade::respondent_for(std::move(submission), terms, go_on);
}

void run_grade(const Invocation& invocation) {
  namespace robber = grade::robber;
  const Submissions given = submissions_of(invocation);
  present(invocation, [&](const Work& work) {
    const robber::Exam exam = robber::exam_from(invocation.settings, work);
    std::vector<robber::Attempt> attempts;
    std::vector<std::exception_ptr> refusals;
    for (std::size_t i = 0; i < given.names.size(); ++i) {
      double share = 0;
      const auto go_on = [&] {
        return work.progress((static_cast<double>(i) + share) / static_cast<double>(given.names.size()));
      };
      try {
        const auto program = given.files.empty()
                                 ? grade::respondent_for(invocation.program, exam.terms, go_on)
                                 : respondent_in(given.files[i], given, exam.terms, go_on);
        attempts.push_back(robber::examine(exam, *program, [&](double done) { share = done; }));
      } catch (const Interrupted&) {
        throw;
      } catch (const Error& error) {
        attempts.push_back(robber::not_started(error.message()));
        refusals.push_back(std::current_exception());
      }
    }
    if (refusals.size() == attempts.size()) std::rethrow_exception(refusals.front());
    return grade::findings_of(given.names, robber::verdicts_on(exam, attempts, work));
  });
}

}  // namespace

Command grade_command() {
  return {
      .name = say("grade", "evaluar"),
      .operands = say("robber FILE…", "ladron ARCHIVO…"),
      .summary = say("Grade your own robber against perfect play.",
                     "Evalúa tu propio ladrón frente al juego perfecto."),
      .details = say(
          "A .m or .py file holds a function ladron(M, N, policias, pos) that returns n, s, e or o. Several files give a ranked table. "
          "Any other program goes after --: it reads lines of \"M N P r1 c1 [r2 c2] rr rc\", and answers each with one line, flushed. "
          "Boards have no walls, and nobody may wait. This is no sandbox: programs run with your own rights.",
          "Un archivo .m o .py contiene una función ladron(M, N, policias, pos) que devuelve n, s, e u o. Con varios archivos sale una tabla por puntaje. "
          "Cualquier otro programa va después de --: lee líneas «M N P f1 c1 [f2 c2] fl cl» y responde a cada una con una línea, vaciando la salida (flush). "
          "Los tableros no tienen muros y nadie puede esperar. No hay aislamiento: los programas se ejecutan con tus permisos."),
      .examples = {say("grade robber ladron.m", "evaluar ladron ladron.m"),
                   say("grade robber class/*.m --csv marks.csv", "evaluar ladron curso/*.m --csv notas.csv"),
                   say("grade robber --cops 1 -- ./ladron", "evaluar ladron --cops 1 -- ./ladron")},
      .flags = grade::robber::exam_settings() + std::vector{seed_setting, flag::csv, flag::json},
      .most_operands = std::numeric_limits<std::size_t>::max(),
      .subject = say("robber", "ladron"),
      .takes_program = true,
      .run = run_grade};
}

}  // namespace recreo::cli
