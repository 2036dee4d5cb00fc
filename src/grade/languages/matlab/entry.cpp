#include "grade/languages/matlab/entry.hpp"

#include <fmt/ranges.h>

namespace recreo::grade::matlab {
namespace {

std::string literal_of(const Argument& argument) {
  if (const int* number = std::get_if<int>(&argument)) return std::to_string(*number);
  if (const auto* list = std::get_if<std::vector<int>>(&argument))
    return fmt::format("[{}]", fmt::join(*list, " "));
  const auto row_of = [](const std::vector<int>& row) { return fmt::to_string(fmt::join(row, " ")); };
  return fmt::format("[{}]", fmt::join(mapped(std::get<2>(argument), row_of), "; "));
}

std::string literals_of(const Arguments& arguments) {
  return fmt::to_string(fmt::join(mapped(arguments, literal_of), ", "));
}

}  // namespace

Entry::Entry(const Submission& submission, const Task& task) {
  const Structure structure = structure_of(submission.main().content);
  const std::vector<Definition>& functions = structure.functions;
  if (!task.function) {
    if (structure.kind == Structure::Kind::function) function = functions.front();
    std::erase(function.parameters, "varargin");
    std::erase(function.results, "varargout");
    adapter.parameters = function.parameters;
    adapter.pace = {3000, 380};  // Octave's, also in the lab, so that both play the same games
    return;
  }
  const Function& sought = *task.function;
  adapter.signature = fmt::format("function d = {}({})", sought.names[0], fmt::join(sought.parameters, ", "));
  adapter.written = literals_of;
  needs_script = structure.kind == Structure::Kind::script && structure.has_globals;
  const auto is_sought = [&](const Definition& one) { return has_item(sought.names, folded(one.name)); };
  if (const Definition* const named = first_where(functions, is_sought)) {
    place = named - functions.data();
  } else if (functions.empty() || !structure.opens_with_function) {
    adapter.refusal = {Ending::Cause::script};
    return;
  }
  function = functions[place];
  const bool takes_all = function.parameters.size() == sought.parameters.size() ||
                         (!function.parameters.empty() && function.parameters.back() == "varargin");
  if (!takes_all || function.results.empty() || !is_identifier(function.name))
    adapter.refusal = {Ending::Cause::signature, {submission.main().name, function.first_line}};
}

void Entry::excuse_globals(Ending& ending) const {
  if (ending.cause != Ending::Cause::crashed || !needs_script) return;
  ending.cause = Ending::Cause::unsupported;
  ending.words = say("The function fails without the global variables that its script would set.",
                     "La función falla sin las variables globales que asignaría su script.");
}

}  // namespace recreo::grade::matlab
