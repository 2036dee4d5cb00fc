#include "front/cli/invocation.hpp"
#include "front/cli/replacing.hpp"
#include "front/cli/submissions.hpp"
#include "grade/exercises/own/making.hpp"
#include "grade/exercises/rubric.hpp"
#include "system/files.hpp"
#include "system/interrupt.hpp"
#include "system/process/sandbox.hpp"

namespace recreo::cli {
namespace {

const Setting statement_flag{
    Kind::file, say("statement", "texto"),
    say("the statement, in plain text or Markdown, with its title on the first line",
        "el enunciado, en texto simple o Markdown, con su título en la primera línea")};

const Setting exercise_flag{
    Kind::file, say("out", "salida"),
    say("write the exercise to this .json file", "guarda el ejercicio en este archivo .json")};

void require_parts(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  if (invocation.operands.empty() || !settings.has(statement_flag) || !settings.has(exercise_flag)) {
    throw BadInput(say(
        "Name your solution, its statement and the file to write, as in: recreo exercise model.py --statement sheet.txt --out race.json",
        "Indica tu solución, su enunciado y el archivo que se va a guardar, como en: recreo ejercicio modelo.py --texto hoja.txt --salida carrera.json"));
  }
  if (extension_of(settings.text(exercise_flag)) != ".json")
    throw BadInput(say("The name must end in .json.", "El nombre debe terminar en .json."),
                   exercise_flag.key());
}

std::string statement_in(const std::string& path) {
  std::string text = read_existing_text(path, limits::statement_bytes, statement_flag.key());
  if (text.find('\0') == std::string::npos && !text.starts_with("%PDF") && !text.starts_with("{\\rtf"))
    return text;
  throw BadInput(say("\"{}\" is not plain text. Save the statement as a .txt or .md file.",
                     "«{}» no es texto simple. Guarda el enunciado en un archivo .txt o .md.", path),
                 statement_flag.key());
}

void write_exercise(const Invocation& invocation) {
  const Settings& settings = invocation.settings;
  require_parts(invocation);
  const grade::own::Draft draft{
      mapped(invocation.operands,
             [&](const std::string& path) {
               return own_program_at(invocation, path, {}).roll.students.front().submission;
             }),
      statement_in(settings.text(statement_flag)), settings.text(grade::own::inputs_setting), settings};
  if (grade::Allowance(settings).sandboxed) require_sandbox();
  const grade::own::Made made = invocation.with_progress([&](const Work& work) {
    return grade::own::make_exercise(draft, grade::computer_host([] { return interruption() == 0; }), work);
  });
  const std::string& path = settings.text(exercise_flag);
  refuse_to_replace_work(path, exercise_flag.key());
  write_file(path, made.file);
  remember_as_own(made.file);
  invocation.out().print(
      made.found +
      Report{
          Paragraph{say(
              "Wrote \"{}\". It has none of the model's code, so students may have it. To hand it out and to grade it:",
              "Se guardó «{}». No contiene el código del modelo, así que los estudiantes pueden tenerlo. Para repartirlo y evaluarlo:",
              path)},
          Table{{},
                {{say("recreo handout {} --out sheet.html", "recreo enunciado {} --salida enunciado.html",
                      as_typed(path))},
                 {say("recreo grade {} class.zip", "recreo evaluar {} entregas.zip", as_typed(path))}}}});
}

}  // namespace

Command exercise_command() {
  return {
      .name = say("exercise", "ejercicio"),
      .operands = say("MODEL…", "MODELO…"),
      .summary = say("Make an exercise from your own solution.",
                     "Crea un ejercicio a partir de tu propia solución."),
      .details = say(
          "MODEL is a console program that asks its questions, plays one game and then prints its results. Each further one is another fair reading of the statement. handout and grade take the file in place of an exercise's name.",
          "MODELO es un programa de consola que hace sus preguntas, juega una partida y al final imprime sus resultados. Cada modelo adicional es otra lectura válida del enunciado. enunciado y evaluar admiten el archivo en lugar del nombre de un ejercicio."),
      .examples = {say("exercise model.py --statement sheet.txt --inputs 10..30 --out race.json",
                       "ejercicio modelo.py --texto hoja.txt --entradas 10..30 --salida carrera.json")},
      .flags = {statement_flag, grade::own::inputs_setting, exercise_flag, grade::weights_setting,
                grade::out_of_setting, grade::timeout_setting, grade::program_memory_setting,
                grade::no_sandbox_setting},
      .most_operands = grade::own::most_readings,
      .writes_document = true,
      .run = write_exercise};
}

}  // namespace recreo::cli
