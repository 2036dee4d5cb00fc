#include <fmt/ranges.h>

#include "grade/languages/adapter.hpp"
#include "grade/languages/octave/program.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

constexpr std::string_view matlab_script =
#include "embedded/call_function.m.inc"
    ;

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
    return matlab_arguments(question);
  }

  [[nodiscard]] Reply event_in(std::string_view line) const override {
    std::string_view rest = line;
    const std::string_view kind = take_word(rest);
    if (kind != "failure" && kind != "swallowed") return scripts_event(line);
    const std::string_view described = take_word(rest, "\t");
    const OctaveProgram::Failure failure = program_->failure(described);
    Problem problem = problem_of(failure.complaint);
    if (kind == "swallowed" && problem.fault != Fault::unsupported) return scripts_event(rest);
    if (failure.identifier == "recreo:keyboard") problem.fault = Fault::keyboard;
    if (is_result_unset(failure)) return std::string();
    excuse_globals(problem, outline_);
    return problem;
  }

  [[nodiscard]] std::string_view signature() const override { return matlab_signature; }

  bool read_otherwise() override {
    if (!program_->code().has_strings) return false;
    program_.emplace(submission_, matlab_script, Dialect::octave);
    return true;
  }

 private:
  // Octave 7 names the result. Octave 9 fails in our own call, outside the student's lines, with no
  // identifier.
  [[nodiscard]] bool is_result_unset(const OctaveProgram::Failure& failure) const {
    return failure.undefined == outline_.functions[std::get<0>(found_)].results.front() ||
           (failure.complaint.line == 0 &&
            failure.complaint.message == "value on right hand side of assignment is undefined");
  }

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
