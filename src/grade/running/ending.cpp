#include "grade/running/ending.hpp"

#include <fmt/format.h>

namespace recreo::grade {
namespace {

Text where_it_was(const Ending& ending) {
  if (ending.site.line == 0) return {};
  const Text place =
      say(" on line {} of {}", " en la línea {} de {}", ending.site.line_in_words(), ending.site.file);
  return ending.source_line.empty() ? place : say("{} ({})", "{} ({})", place, ending.source_line);
}

}  // namespace

std::string Site::key() const {
  std::string key;
  key.reserve(file.size() + 16);  // with room for what a draw adds
  key += file;
  for (const int number : {line, caller}) (key += ':') += fmt::format_int(number).c_str();
  return key;
}

Text Site::line_in_words() const {
  if (cell == 0) return verbatim(std::to_string(line));
  return say("{} of code cell {}", "{} de la celda de código {}", line_as_seen(), cell);
}

Text diagnosis_of(const Ending& ending) {
  const Text place = where_it_was(ending);
  const auto with_words = [&](const Text& what) {
    const Text all = joined({what, ending.words}, ": ");
    return all.key().ends_with('.') ? all : say("{}.", "{}.", all);
  };
  switch (ending.cause) {
    case Ending::Cause::crashed:
      return with_words(
          say("Your program stops with an error{}", "Tu programa se detiene con un error{}", place));
    case Ending::Cause::endless:
      return say("Your program stays in a loop that never ends{}.",
                 "Tu programa se queda en un bucle que no termina{}.", place);
    case Ending::Cause::flooded:
      return say("Your program prints without end{}.", "Tu programa imprime sin parar{}.", place);
    case Ending::Cause::memory:
      return say("Your program runs out of memory{}.", "Tu programa agota la memoria{}.", place);
    case Ending::Cause::syntax:
      return with_words(say("Your program cannot start, as there is an error{}",
                            "Tu programa no puede empezar, porque hay un error{}", place));
    case Ending::Cause::unsupported:
      return with_words(say("The checker cannot go on with your program{}",
                            "El evaluador no puede seguir con tu programa{}", place));
    default: return {};
  }
}

Text cause_in_brief(const Ending& ending) {
  if (ending.cause == Ending::Cause::syntax)
    return say("an error keeps it from starting", "un error le impide empezar");
  if (ending.cause == Ending::Cause::unsupported)
    return say("it needs something that the checker lacks", "necesita algo que el evaluador no tiene");
  return {};
}

}  // namespace recreo::grade
