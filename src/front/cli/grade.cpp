#include <fmt/format.h>

#include <limits>

#include "core/error.hpp"
#include "front/cli/outputs.hpp"
#include "grade/classroom/classroom.hpp"
#include "grade/exams/robber/verdicts.hpp"
#include "grade/languages/runner.hpp"
#include "system/encoding.hpp"

namespace recreo::cli {
namespace {

struct Submissions {
  std::vector<std::string> names;
  std::vector<grade::Program> programs;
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
  if (invocation.operands.empty())
    return {{fmt::to_string(fmt::join(invocation.program, " "))}, {{invocation.program}}};
  std::vector<std::filesystem::path> paths;
  std::vector<grade::Program> programs;
  for (const std::string& path : invocation.operands) {
    std::error_code ignored;
    paths.push_back(std::filesystem::absolute(path, ignored).lexically_normal());
    programs.push_back(grade::program_in(path));
  }
  return {mapped(grade::names_of(paths), decoded), programs};
}

void run_grade(const Invocation& invocation) {
  namespace robber = grade::robber;
  const Submissions given = submissions_of(invocation);
  present(invocation, [&](const Work& work) {
    const robber::Exam exam = robber::exam_from(invocation.settings, work);
    std::vector<robber::Attempt> attempts(given.programs.size(), robber::Attempt(exam));
    grade::run_programs(
        given.programs, exam.terms, [&](std::size_t i) -> grade::Attempt& { return attempts[i]; }, work);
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
