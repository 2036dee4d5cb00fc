#include "front/cli/invocation.hpp"

#include <unistd.h>

#include <algorithm>

#include "core/json.hpp"
#include "core/limits.hpp"
#include "system/process/cores.hpp"

namespace recreo::cli {

Text Invocation::exercise_as_typed() const {
  return exercise_file.empty() ? subject->name : verbatim(as_typed(exercise_file));
}

int Invocation::threads() const {
  if (settings.has(flag::threads)) return settings.number(flag::threads);
  return std::min(usable_cores(), limits::threads);
}

play::Presentation Invocation::presentation() const {
  const bool full = settings.has(flag::fullscreen);
  return {language, settings.has(flag::plain), wants_json(), full || settings.has(flag::window), full};
}

terminal::Printer Invocation::out() const { return {STDOUT_FILENO, language, settings.has(flag::plain)}; }

terminal::Printer Invocation::errors() const { return {STDERR_FILENO, language, settings.has(flag::plain)}; }

void Invocation::print_json(const Json& json) const { out().write(dump_json(json) + '\n'); }

void Invocation::warn(const Text& warning) const {
  if (!warning.empty()) errors().print(say("Warning: {}", "Aviso: {}", warning));
}

std::string as_typed(const std::string& value) {
  if (!value.empty() && value.find_first_of(" \t\"'\\$`;&|<>()*?[]{}#~!") == value.npos) return value;
  std::string quoted = "'";
  for (const char letter : value) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
  return quoted + '\'';
}

}  // namespace recreo::cli
