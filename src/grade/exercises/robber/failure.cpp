#include "grade/exercises/robber/failure.hpp"

#include <fmt/format.h>

#include <map>

#include "text/phrases.hpp"

namespace recreo::grade::robber {
namespace {

// What a failure ends: only that answer, the run because of the position being asked, or the run whatever is
// asked.
enum class Ends { answer, run_here, run };

struct FailureFacts {
  std::string_view name;
  Status status;
  Ends ends;
};

const FailureFacts& facts_of(Ending::Cause cause) {
  using enum Ending::Cause;
  static const std::map<Ending::Cause, FailureFacts> facts{
      {error_answer, {"error_answer", Status::graded, Ends::answer}},
      {crashed, {"exception", Status::graded, Ends::answer}},
      {keyboard, {"keyboard", Status::graded, Ends::answer}},
      {no_value, {"no_value", Status::graded, Ends::answer}},
      {bad_value, {"bad_value", Status::graded, Ends::answer}},
      {cannot_start, {"cannot_start", Status::crashed, Ends::run}},
      {script, {"script", Status::crashed, Ends::run}},
      {signature, {"signature", Status::crashed, Ends::run}},
      {syntax, {"syntax", Status::crashed, Ends::run}},
      {load_exception, {"load_exception", Status::crashed, Ends::run}},
      {exit, {"exit", Status::crashed, Ends::run_here}},
      {signal, {"signal", Status::crashed, Ends::run_here}},
      {memory, {"memory", Status::crashed, Ends::run_here}},
      {closed_output, {"closed_output", Status::crashed, Ends::run_here}},
      {endless, {"no_answer", Status::timeout, Ends::run_here}},
      {no_newline, {"no_newline", Status::timeout, Ends::run_here}},
      {never_reads, {"never_reads", Status::timeout, Ends::run_here}},
      {stderr_flood, {"stderr_flood", Status::timeout, Ends::run_here}},
      {unreadable, {"no_direction", Status::garbled, Ends::run_here}},
      {flooded, {"endless_line", Status::garbled, Ends::run_here}},
      {blind_answer, {"blind_answer", Status::garbled, Ends::run_here}},
      {out_of_step, {"out_of_step", Status::garbled, Ends::run_here}},
      {unsupported, {"unsupported", Status::unknown, Ends::run}},
      {checker_limit, {"checker_limit", Status::unknown, Ends::run}},
      {always_fails, {"always_fails", Status::graded, Ends::run}},
      {budget, {"budget", Status::partial, Ends::run}}};
  return facts.at(cause);
}

Text in_seconds(Seconds time) { return verbatim(fmt::format("{:g} s", time.count())); }

Text on_line(const RobberFailure& failure) {
  if (failure.site.line > 0 && !failure.site.file.empty())
    return say(" on line {} of {}", " en la línea {} de {}", failure.site.line_in_words(), failure.site.file);
  return failure.site.line > 0 ? say(" on line {}", " en la línea {}", failure.site.line_in_words()) : Text{};
}

Text not_a_function(const RobberFailure& failure) {
  if (failure.site.line == 0)
    return say("This file is a script, not a function.", "Este archivo es un script, no una función.");
  return say("This file reads the keyboard on line {} as soon as it is loaded, as a script does.",
             "Este archivo lee el teclado en la línea {} apenas se carga, como un script.",
             failure.site.line_in_words());
}

Text exit_advice(bool is_function) {
  if (is_function)
    return say("The function must return its answer, not call exit.",
               "La función debe devolver su respuesta, sin llamar a exit.");
  return say("It must go on reading positions until its input ends.",
             "Debe seguir leyendo posiciones hasta que termine su entrada.");
}

}  // namespace

bool ends_run(Ending::Cause cause) { return facts_of(cause).ends != Ends::answer; }
bool concerns_a_position(Ending::Cause cause) { return facts_of(cause).ends != Ends::run; }
Status status_after(Ending::Cause cause) { return facts_of(cause).status; }
std::string_view name_of(Ending::Cause cause) { return facts_of(cause).name; }

Text explanation(const RobberRun& run, const RobberFailure& failure) {
  const bool is_function = run.is_function;
  const Allowance& allowance = run.allowance;
  const Text allowed = in_seconds(allowance.for_answer(run.answered));
  const Text directions = say("n, s, e or o", "n, s, e u o");
  const auto look_for = [&](const Text& what, const char* flag) {
    return allowance.has_flags
               ? say("Look for {}, or raise {}.", "Busca {}, o sube {}.", what, verbatim(flag))
               : say("Look for {}.", "Busca {}.", what);
  };
  const Text endless_loop =
      look_for(say("a loop that never ends", "un bucle que nunca termina"), "--timeout");
  using enum Ending::Cause;
  switch (failure.cause) {
    case error_answer:
      return joined({say("It answered \"error\"", "Respondió «error»"), failure.words}, ": ");
    case crashed: return say("Error{}: {}", "Error{}: {}", on_line(failure), failure.words);
    case keyboard:
      return say("It reads the keyboard{}. The function must decide from its arguments alone.",
                 "Lee el teclado{}. La función debe decidir solo con sus argumentos.", on_line(failure));
    case no_value:
      return say("The function returned nothing. It must always return {}, also when no move is safe.",
                 "La función no devolvió nada. Debe devolver siempre {}, aunque ninguna jugada sea segura.",
                 directions);
    case bad_value:
      return say("The function returned {}, which is not a direction. It must return the letter {}.",
                 "La función devolvió {}, que no es una dirección. Debe devolver la letra {}.",
                 quote(failure.words.key()), directions);
    case cannot_start:
    case checker_limit: return failure.words;
    case script: return not_a_function(failure);
    case signature:
      return say("The function{} does not have the form that is needed.",
                 "La función{} no tiene la forma necesaria.", on_line(failure));
    case syntax:
      return joined({say("Syntax error{}", "Error de sintaxis{}", on_line(failure)), failure.words}, ": ");
    case load_exception:
      return say("Error{}, while loading the file: {}", "Error{}, al cargar el archivo: {}", on_line(failure),
                 failure.words);
    case exit:
      return say("It ended with exit code {} before it answered. {}",
                 "Terminó con el código de salida {} antes de responder. {}", failure.code,
                 exit_advice(is_function));
    case signal: return say("It crashed with signal {}.", "Falló con la señal {}.", failure.words);
    case memory:
      return say(
          "It went over the cap of {} of memory. {}", "Superó el límite de {} de memoria. {}",
          mebibytes(allowance.memory_bytes),
          look_for(say("something that grows without end", "algo que crezca sin fin"), "--program-memory"));
    case closed_output:
      return say("It closed its output without answering. It must keep stdout open to the end.",
                 "Cerró su salida sin responder. Debe mantener stdout abierta hasta el final.");
    case endless:
      return say(
          "No answer came within {}. {}", "No respondió en {}. {}", allowed,
          is_function
              ? endless_loop
              : say("Answer each line as it comes, and flush the output each time: fflush(stdout), std::endl or print(…, flush=True).",
                    "Responde cada línea al recibirla y vacía la salida cada vez (flush): fflush(stdout), std::endl o print(…, flush=True)."));
    case no_newline:
      return say(
          "It wrote {} but no newline within {}. End each answer with a newline, then flush.",
          "Escribió {}, pero ningún salto de línea en {}. Termina cada respuesta con un salto de línea y vacía la salida (flush).",
          quote(failure.words.key()), allowed);
    case never_reads:
      return say(
          "It did not read the position within {}. {}", "No leyó la posición en {}. {}", allowed,
          is_function
              ? endless_loop
              : say("It must read each line from stdin, write its answer and flush.",
                    "Debe leer cada línea de stdin, escribir su respuesta y vaciar la salida (flush)."));
    case stderr_flood:
      return say(
          "It flooded stderr with {} and gave no answer within {}. Look for a loop that prints and never ends.",
          "Escribió {} en stderr y no respondió en {}. Busca un bucle que imprime y nunca termina.",
          mebibytes(run.usage.stderr_bytes), allowed);
    case unreadable:
      return say(
          "It answered {}, which is not a direction. Write only {} to stdout, one line for each position, and anything else to stderr.",
          "Respondió {}, que no es una dirección. Escribe en stdout solo {}, una línea por posición, y todo lo demás en stderr.",
          quote(failure.words.key()), directions);
    case flooded:
      return say(
          "It wrote more than {} bytes with no newline: {}. An answer is one letter and a newline.",
          "Escribió más de {} bytes sin un salto de línea: {}. Una respuesta es una letra y un salto de línea.",
          whole(longest_answer), quote(failure.words.key()));
    case blind_answer:
      return say(
          "It answered without reading the position. It must read a line from stdin before each answer.",
          "Respondió sin leer la posición. Debe leer una línea de stdin antes de cada respuesta.");
    case out_of_step:
      return say(
          "It gave more answers than it had read positions, so none of them can be graded. It must write exactly one line for each line that it reads.",
          "Dio más respuestas que las posiciones que leyó, así que no se puede evaluar ninguna. Debe escribir exactamente una línea por cada línea que lee.");
    case unsupported:
      return say(
          "It cannot be graded here because of what it does{}, so try it where it was written, or in the lab. {}",
          "No se puede evaluar aquí por lo que hace{}, así que pruébalo donde se escribió o en el laboratorio. {}",
          on_line(failure), failure.words);
    case always_fails:
      return say("It failed in each of the first {} positions, so no more were asked.",
                 "Falló en cada una de las primeras {} posiciones, así que no se le preguntaron más.",
                 whole(run.answered));
    case finished:
    case stopped:
    case budget: break;
  }
  return say("Its time of {} ran out after {} of {} positions. {}",
             "Su tiempo de {} se agotó tras {} de {} posiciones. {}", in_seconds(allowance.budget),
             whole(run.answered), whole(run.questions),
             allowance.has_flags ? say("Raise --budget, or ask fewer with --sample.",
                                       "Sube --budget o pregunta menos con --sample.")
                                 : say("Make it choose more quickly.", "Haz que elija más rápido."));
}

}  // namespace recreo::grade::robber
