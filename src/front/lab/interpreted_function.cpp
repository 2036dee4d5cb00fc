#include "front/lab/interpreted_function.hpp"

#include <utility>

#include "text/strings.hpp"

namespace recreo::lab {

using grade::Fault;
using grade::Problem;
using grade::Reply;

InterpretedFunction::InterpretedFunction(grade::Submission submission, grade::Terms terms,
                                         Interpreter interpreter)
    : submission_(std::move(submission)), terms_(std::move(terms)), interpreter_(std::move(interpreter)) {
  if (tongue_of(submission_.main().name) == Tongue::matlab) matlab_.emplace(submission_);
}

Reply InterpretedFunction::answer(const grade::Question& question) {
  asked_ = {question, matlab_ ? grade::matlab_arguments(question) : grade::python_arguments(question)};
  Reply event = is_loaded_ ? Reply() : load();
  is_loaded_ = std::holds_alternative<std::string>(event);
  if (is_loaded_) {
    const auto plain = [](const grade::Argument& argument) {
      return std::visit([](const auto& value) { return Json(value); }, argument);
    };
    event = carry_out({{"do", "ask"}, {"question", mapped(question, plain)}});
  }
  if (const auto* words = std::get_if<std::string>(&event)) {
    if (auto problem = terms_.function.problem_in(*words, true)) event = std::move(*problem);
  }
  auto* const problem = std::get_if<Problem>(&event);
  if (problem != nullptr) *problem = completed(std::move(*problem));
  answered_ += problem == nullptr || !grade::ends_run(problem->fault) ? 1 : 0;
  return event;
}

grade::Run InterpretedFunction::finish() {
  is_loaded_ = false;
  return {
      .is_function = true, .answered = std::exchange(answered_, 0), .elapsed = std::exchange(time_used_, {})};
}

Reply InterpretedFunction::load() {
  const grade::Function& sought = terms_.function;
  Json order{{"do", "load"},
             {"seed", terms_.seed},
             {"parameters", sought.parameters.size()},
             {"names", sought.names}};
  if (matlab_) {
    const auto found = grade::find_function(matlab_->outline(), sought);
    if (const auto* problem = std::get_if<Problem>(&found)) return *problem;
    order["code"] = matlab_->json(matlab_->outline().functions[std::get<0>(found)]);
  }
  return carry_out(std::move(order));
}

// After a tab, an answer may name the file that its line is in.
Reply InterpretedFunction::carry_out(Json order) {
  std::string heard;
  order["patience"] = terms_.allowance.for_answer(answered_).count();
  time_used_ += interpreter_(order, [&](std::string_view line) {
    heard = line.substr(0, grade::longest_answer);
    return std::nullopt;
  });
  std::string_view file = heard;
  Reply event = grade::scripts_event(trimmed(take_word(file, "\t")));
  if (auto* const problem = std::get_if<Problem>(&event); problem != nullptr && matlab_)
    problem->file = matlab_->names()[std::string(file)];
  return event;
}

Problem InterpretedFunction::completed(Problem problem) const {
  // numbl is young, so only an open block or bracket is surely an error to MATLAB as well.
  if (matlab_ && problem.fault == Fault::syntax && matlab_->outline().is_balanced)
    problem.fault = Fault::unsupported;
  if (problem.fault == Fault::unsupported) {
    problem.reason = say("The checker cannot go on: {}.", "El evaluador no puede seguir: {}.",
                         what_is_lacking(matlab_ ? Tongue::matlab : Tongue::python, problem.words));
  }
  if (matlab_) grade::excuse_globals(problem, matlab_->outline());
  return grade::located(std::move(problem), submission_, terms_.function,
                        matlab_ ? grade::matlab_signature : grade::python_signature, asked_);
}

}  // namespace recreo::lab
