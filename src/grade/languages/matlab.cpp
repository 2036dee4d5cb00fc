#include <fmt/format.h>

#include <algorithm>

#include "grade/languages/adapter.hpp"
#include "grade/languages/octave/program.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

constexpr std::string_view matlab_script =
#include "embedded/call_function.m.inc"
    ;

std::string matlab_literal(const Argument& argument) {
  if (const int* number = std::get_if<int>(&argument)) return std::to_string(*number);
  if (const auto* list = std::get_if<std::vector<int>>(&argument))
    return fmt::format("[{}]", fmt::join(*list, " "));
  std::string rows;
  for (const auto& row : std::get<2>(argument))
    rows += fmt::format("{}{}", rows.empty() ? "" : "; ", fmt::join(row, " "));
  return '[' + rows + ']';
}

// The place of the function with one of the names sought, or else of the one that the file opens with.
std::variant<std::size_t, Problem> find_function(const matlab::Outline& outline, const Function& sought) {
  const std::vector<matlab::Definition>& functions = outline.functions;
  auto found = std::ranges::find_if(functions, [&](const matlab::Definition& function) {
    return std::ranges::find(sought.names, folded(function.name)) != sought.names.end();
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

class MatlabAdapter final : public Adapter {
 public:
  MatlabAdapter(const Submission& submission, const Terms& terms)
      : submission_(submission),
        terms_(terms),
        outline_(matlab::outline_of(submission.main().content)),
        found_(find_function(outline_, terms.function)),
        program_(std::in_place, submission, matlab_script) {}

  [[nodiscard]] std::variant<Launch, Problem> plan() const override {
    if (const auto* problem = std::get_if<Problem>(&found_)) return *problem;
    return program_->launch(
        fmt::format("recreo_call('{}', {})", program_->callable(std::get<0>(found_)), terms_.seed),
        terms_.allowance.sandboxed);
  }

  [[nodiscard]] std::string line_of(const Question& question) const override {
    return fmt::to_string(fmt::join(mapped(question, matlab_literal), ", "));
  }

  [[nodiscard]] Event event_in(std::string_view line) const override {
    std::string_view rest = line;
    const std::string_view kind = take_word(rest);
    if (kind != "failure" && kind != "swallowed") return scripts_event(line);
    const std::string_view described = take_word(rest, "\t");
    const OctaveProgram::Failure failure = program_->failure(described);
    Problem problem = problem_of(failure.complaint);
    if (kind == "swallowed" && problem.fault != Fault::unsupported) return scripts_event(rest);
    if (failure.identifier == "recreo:keyboard") problem.fault = Fault::keyboard;
    if (failure.undefined == outline_.functions[std::get<0>(found_)].results.front()) return std::string();
    if (problem.fault == Fault::exception && outline_.kind == matlab::Outline::Kind::script &&
        outline_.has_globals) {
      problem.fault = Fault::unsupported;
      problem.reason = say("The function fails without the global variables that its script would set.",
                           "La función falla sin las variables globales que asignaría su script.");
    }
    return problem;
  }

  [[nodiscard]] std::string_view signature() const override { return "function d = {}({})"; }

  bool read_otherwise() override {
    if (!program_->code().has_strings) return false;
    program_.emplace(submission_, matlab_script, Dialect::octave);
    return true;
  }

 private:
  const Submission& submission_;
  const Terms& terms_;
  matlab::Outline outline_;
  std::variant<std::size_t, Problem> found_;
  std::optional<OctaveProgram> program_;
};

}  // namespace

std::unique_ptr<Adapter> matlab_adapter(const Submission& submission, const Terms& terms) {
  return std::make_unique<MatlabAdapter>(submission, terms);
}

}  // namespace recreo::grade
