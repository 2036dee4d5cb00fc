#include "grade/languages/matlab/numbl/adapter.hpp"

#include "grade/languages/matlab/entry.hpp"
#include "grade/languages/matlab/numbl/code.hpp"

namespace recreo::grade {
namespace {

// The adapter gives either the name of a function that is missing, or numbl's own message.
Text what_numbl_lacks(const std::string& words) {
  if (matlab::is_identifier(words)) {
    return say(
        "it uses {}, which is a file that is not there, a misspelt name, or something that the lab's MATLAB lacks",
        "usa {}, que es un archivo que falta, un nombre mal escrito o algo que el MATLAB del laboratorio no tiene",
        quote(words));
  }
  return say("the lab's interpreter refuses something that MATLAB may accept ({})",
             "el intérprete del laboratorio rechaza algo que MATLAB quizá acepte ({})", words);
}

}  // namespace

Adapter numbl_adapter(const Submission& submission, const Task& task) {
  const matlab::Entry entry(submission, task);
  NumblCode code(submission);
  Adapter adapter = entry.adapter;
  if (task.is_second_reading) code.read_strings_as_characters();
  adapter.has_second_reading = NumblCode(code).read_strings_as_characters();
  adapter.names = code.names();
  adapter.setup = {{"code", code.json(entry.function)}};
  if (task.function) adapter.setup["seed"] = task.seed;
  adapter.explain = [entry, task, is_balanced = code.structure().is_balanced](Trace& trace) {
    Ending& ending = trace.ending;
    // numbl is young, so only an open block or bracket is surely an error to MATLAB as well.
    if (task.function && ending.cause == Ending::Cause::syntax && is_balanced)
      ending.cause = Ending::Cause::unsupported;
    if (ending.cause == Ending::Cause::unsupported && !ending.words.empty())
      ending.words = lack_in_lab(task, what_numbl_lacks(ending.words.key()));
    entry.excuse_globals(ending);
  };
  return adapter;
}

Text why_not_in_numbl(const Submission& submission) {
  const std::string& name = submission.main().name;
  const NumblCode code(submission);
  // numbl's arrayfun drops the imaginary part, and says nothing.
  if (code.has_complex_numbers()) {
    return say(
        "{} uses complex numbers, which the lab cannot run faithfully. The command line, recreo grade, can.",
        "{} usa números complejos, que el laboratorio no puede ejecutar con fidelidad. La línea de comandos, recreo evaluar, sí puede.",
        quote(name));
  }
  if (!code.is_for_octave()) return {};
  return say(
      "{} is written for Octave, and MATLAB would refuse it. The lab has only MATLAB's language. The command line, recreo grade, runs Octave.",
      "{} está escrito para Octave, y MATLAB lo rechazaría. El laboratorio solo tiene el lenguaje de MATLAB. La línea de comandos, recreo evaluar, usa Octave.",
      quote(name));
}

}  // namespace recreo::grade
