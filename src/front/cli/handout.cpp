#include "grade/classroom/handout.hpp"

#include "front/cli/invocation.hpp"
#include "grade/classroom/class_settings.hpp"
#include "grade/classroom/html.hpp"
#include "grade/comparing/keyboard.hpp"
#include "grade/exercises/exercise.hpp"
#include "system/files.hpp"
#include "text/strings.hpp"

namespace recreo::cli {
namespace {

const Setting sheet_flag{
    Kind::file, say("out", "salida"),
    say("write the sheet to this .html file", "guarda el enunciado en este archivo .html")};

Setting example_seed() {
  Setting seed = grade::exam_seed_setting();
  seed.help = say("chooses the worked example", "elige el ejemplo resuelto");
  return seed;
}

// Typed answers are for one student's program, and no part of the exercise.
std::vector<Subject> sheet_subjects() {
  std::vector<Subject> subjects = exercise_subjects();
  for (Subject& subject : subjects)
    std::erase_if(subject.flags,
                  [](const Setting& flag) { return flag.key() == grade::answers_setting.key(); });
  return subjects;
}

// The command that checks what the sheet asks for.
Report how_to_grade(const Invocation& invocation) {
  std::string flags;
  for (const Setting& flag :
       invocation.subject->flags + std::vector{grade::weights_setting, grade::out_of_setting}) {
    if (!invocation.settings.has(flag)) continue;
    flags += " --" + flag.key() +
             (flag.kind == Kind::toggle ? "" : ' ' + as_typed(invocation.settings.text(flag)));
  }
  return {Paragraph{say("This command checks the work against this sheet:",
                        "Este comando comprueba las entregas según este enunciado:")},
          Table{{},
                {{say("recreo grade {} class.zip{}", "recreo evaluar {} entregas.zip{}",
                      invocation.exercise_as_typed(), flags)}}}};
}

void require_pages(const Settings& settings) {
  if (!settings.has(sheet_flag) && !settings.has(flag::key)) {
    throw BadInput(say("Name the sheet to write, as in: --out sheet.html",
                       "Indica el enunciado que se va a guardar, como en: --out enunciado.html"));
  }
  for (const Setting& page : {sheet_flag, flag::key}) {
    const std::string name = folded(settings.has(page) ? settings.text(page) : ".html");
    if (name.ends_with(".html") || name.ends_with(".htm")) continue;
    throw BadInput(
        say("The name must end in .html. For a PDF, open that file in a browser and print it.",
            "El nombre debe terminar en .html. Para tener un PDF, abre ese archivo en un navegador e imprímelo."),
        page.key());
  }
}

void write_handout(const Invocation& invocation) {
  require_pages(invocation.settings);
  const grade::Exercise& exercise = *invocation.subject->exercise;
  const Settings settings = grade::with_stored(exercise, invocation.settings, invocation.defaults);
  const auto exam = exercise.set(settings, settings.count(example_seed()));
  const grade::Rubric rubric(exam->criteria(), settings);
  std::vector<std::pair<std::string, Report>> pages;
  invocation.with_progress([&](const Work& work) {
    exam->prepare(work);
    const grade::Statement statement = exam->statement(work);
    if (settings.has(sheet_flag))
      pages.emplace_back(settings.text(sheet_flag), grade::handout_of(statement, rubric));
    if (settings.has(flag::key))
      pages.emplace_back(settings.text(flag::key),
                         grade::key_of(statement, rubric, work) + how_to_grade(invocation));
  });
  Report written;
  for (const auto& [path, report] : pages) {
    write_file(path, grade::html_of(report, invocation.language));
    written.emplace_back(Paragraph{say("Wrote \"{}\".", "Se guardó «{}».", path)});
  }
  invocation.out().print(written + how_to_grade(invocation));
}

}  // namespace

Command handout_command() {
  return {
      .name = say("handout", "enunciado"),
      .operands = say("EXERCISE", "EJERCICIO"),
      .summary = say("Write an exercise's sheet and its answer key.",
                     "Escribe el enunciado de un ejercicio y su solucionario."),
      .details = say(
          "EXERCISE is cops, snakes, penalties, robber, or the .json file of your own. The sheet is a page to print or edit, with the rules, a worked example and the checks. It asks for exactly what grade checks with the same options.",
          "EJERCICIO es policia, escaleras, penales, ladron o el archivo .json de un ejercicio propio. El enunciado es una página para imprimir o editar, con las reglas, un ejemplo resuelto y las comprobaciones. Pide exactamente lo que evaluar comprueba con las mismas opciones."),
      .examples =
          {say("handout snakes --out sheet.html", "enunciado escaleras --salida enunciado.html"),
           say("handout penalties --kicks 7 --out-of 20 --out sheet.html --key key.html",
               "enunciado penales --tiros 7 --sobre 20 --salida enunciado.html --solucionario solucionario.html")},
      .flags = {sheet_flag, flag::key, grade::weights_setting, grade::out_of_setting, example_seed()},
      .subjects = sheet_subjects(),
      .most_operands = 0,
      .writes_document = true,
      .run = write_handout};
}

}  // namespace recreo::cli
