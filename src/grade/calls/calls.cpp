#include "grade/calls/calls.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

#include "text/strings.hpp"

namespace recreo::grade {
namespace {

std::string matlab_literal(const Argument& argument) {
  if (const int* number = std::get_if<int>(&argument)) return std::to_string(*number);
  if (const auto* list = std::get_if<std::vector<int>>(&argument))
    return fmt::format("[{}]", fmt::join(*list, " "));
  std::string rows;
  for (const auto& row : std::get<2>(argument))
    rows += fmt::format("{}{}", rows.empty() ? "" : "; ", fmt::join(row, " "));
  return '[' + rows + ']';
}

}  // namespace

std::string python_arguments(const Question& question) {
  const auto literal = [](const Argument& argument) {
    return std::visit([](const auto& value) { return fmt::format("{}", value); }, argument);
  };
  return fmt::to_string(fmt::join(mapped(question, literal), ", "));
}

std::string matlab_arguments(const Question& question) {
  return fmt::to_string(fmt::join(mapped(question, matlab_literal), ", "));
}

std::variant<std::size_t, Problem> find_function(const matlab::Outline& outline, const Function& sought) {
  const std::vector<matlab::Definition>& functions = outline.functions;
  auto found = std::find_if(functions.begin(), functions.end(), [&](const matlab::Definition& function) {
    return std::count(sought.names.begin(), sought.names.end(), folded(function.name)) > 0;
  });
  if (found == functions.end()) {
    if (functions.empty() || !outline.opens_with_function) return Problem{Fault::script};
    found = functions.begin();
  }
  const std::vector<std::string>& parameters = found->parameters;
  const bool takes_all = parameters.size() == sought.parameters.size() ||
                         (!parameters.empty() && parameters.back() == "varargin");
  if (!takes_all || found->results.empty() || !matlab::is_identifier(found->name))
    return Problem{Fault::signature, {}, found->first_line};
  return static_cast<std::size_t>(found - functions.begin());
}

void excuse_globals(Problem& problem, const matlab::Outline& outline) {
  if (problem.fault != Fault::exception || outline.kind != matlab::Outline::Kind::script ||
      !outline.has_globals)
    return;
  problem.fault = Fault::unsupported;
  problem.reason = say("The function fails without the global variables that its script would set.",
                       "La función falla sin las variables globales que asignaría su script.");
}

Reply scripts_event(std::string_view line) {
  std::string_view rest = line;
  const std::string_view kind = take_word(rest);
  const std::string_view digits = take_word(rest);
  if (kind == "value") return std::string(rest);
  for (const Fault fault :
       {Fault::exception, Fault::keyboard, Fault::script, Fault::signature, Fault::syntax,
        Fault::load_exception, Fault::unsupported, Fault::no_answer, Fault::memory, Fault::exit}) {
    if (kind != name_of(fault)) continue;
    Problem problem{fault, std::string(rest)};
    std::from_chars(digits.data(), digits.data() + digits.size(),
                    fault == Fault::exit ? problem.code : problem.line);
    return problem;
  }
  return Problem{Fault::unreadable, std::string(line)};
}

Problem located(Problem problem, const Submission& submission, const Function& function,
                std::string_view signature, const std::optional<Asked>& asked) {
  constexpr std::size_t longest = 200;
  const std::vector<SubmittedFile>& files = submission.files;
  auto file = std::find_if(files.begin(), files.end(),
                           [&](const SubmittedFile& one) { return one.name == problem.file; });
  if (file == files.end()) file = files.begin();
  if (file == files.begin()) problem.file.clear();
  if (problem.line >= 1 && !files.empty()) {
    const std::vector<std::string_view> lines = split(file->content, "\n");
    if (problem.line <= std::ssize(lines))
      problem.source_line = trimmed(lines[problem.line - 1]).substr(0, longest);
  }
  if (asked && concerns_a_question(problem.fault)) {
    problem.question = asked->question;
    problem.as_asked = signature.empty() ? asked->line : function.names.front() + '(' + asked->line + ')';
  }
  if (problem.fault == Fault::script || problem.fault == Fault::signature) {
    problem.signature =
        fmt::format(fmt::runtime(signature), function.names.front(), fmt::join(function.parameters, ", "));
  }
  return problem;
}

}  // namespace recreo::grade
