#include "front/lab/interpreted_student.hpp"

#include <algorithm>

#include "front/lab/matlab_code.hpp"
#include "grade/comparing/checklist.hpp"
#include "grade/exercises/sit.hpp"
#include "text/phrases.hpp"

namespace recreo::lab {
namespace {

using grade::Ending;
using grade::Seconds;
using grade::Trace;

// Once a loop is known to be endless, waiting as long for it again would leave no time for the other checks.
constexpr Seconds short_patience{0.1};

class Silence : public grade::Examiner {
  std::optional<double> quantile(const grade::Draw& /*draw*/, const Trace& /*so_far*/) override { return {}; }
  std::optional<std::string> answer(const grade::Prompt& /*prompt*/, const Trace& /*so_far*/) override {
    return {};
  }
};

class InterpretedStudent : public grade::Student {
 public:
  InterpretedStudent(const grade::Submission& submission, const grade::Allowance& allowance,
                     const Interpreter& interpreter)
      : submission_(submission),
        allowance_(allowance),
        interpreter_(interpreter),
        patience_(allowance.timeout) {}

  // Why it cannot start, if it cannot.
  std::optional<Ending> begin() {
    Json order{{"do", "begin"}};
    if (tongue() == Tongue::matlab) {
      order["code"] = prepare_matlab();
    } else {
      for (const grade::SubmittedFile& file : submission_.files)
        names_.emplace(place_of(submission_, file.name), file.name);
    }
    Silence nobody;
    grade::Listener listener(nobody, names_);
    carry_out(std::move(order), listener);
    if (!listener.parameters()) return trace_of(listener).ending;
    if (parameters_.empty()) parameters_ = *listener.parameters();
    return std::nullopt;
  }

  [[nodiscard]] std::vector<std::string> parameters() const override { return parameters_; }

  Trace play(const std::vector<int>& arguments, grade::Examiner& examiner) override {
    if (spent_ > allowance_.budget) {
      throw grade::CannotCheck(joined(
          {say("The checks needed more than the {} s allowed for one program. The teacher can allow more time in the settings.",
               "Las comprobaciones necesitaron más de los {} s permitidos para un programa. El docente puede dar más tiempo en los ajustes.",
               decimal(allowance_.budget.count(), 1)),
           last_trouble_},
          " "));
    }
    grade::Listener listener(examiner, names_);
    carry_out({{"do", "play"}, {"arguments", arguments}}, listener);
    Trace trace = trace_of(listener);
    if (trace.ending.is_trouble()) last_trouble_ = grade::diagnosis_of(trace.ending);
    if (trace.ending.never_ends()) patience_ = std::min(patience_, short_patience);
    return trace;
  }

 private:
  [[nodiscard]] Tongue tongue() const { return tongue_of(submission_.main().name); }

  Json prepare_matlab() {
    const MatlabCode code(submission_);
    grade::matlab::Definition entry;
    if (code.outline().kind == grade::matlab::Outline::Kind::function)
      entry = code.outline().functions.front();
    std::erase(entry.parameters, "varargin");
    std::erase(entry.results, "varargout");
    parameters_ = entry.parameters;
    names_ = code.names();
    return code.json(entry);
  }

  void carry_out(Json order, grade::Listener& listener) {
    order["patience"] = patience_.count();
    spent_ += interpreter_(order, [&](std::string_view line) {
      return listener.is_over() ? std::nullopt : listener.hear(line);
    });
  }

  Trace trace_of(grade::Listener& listener) const {
    if (!listener.is_over()) listener.end({Ending::Cause::unsupported});
    Trace trace = listener.take_trace();
    Ending& ending = trace.ending;
    if (ending.cause == Ending::Cause::unsupported && !ending.words.empty())
      ending.words = what_is_lacking(tongue(), ending.words.key());
    grade::quote_source(ending, submission_);
    return trace;
  }

  const grade::Submission& submission_;
  const grade::Allowance& allowance_;
  const Interpreter& interpreter_;
  grade::FileNames names_;
  std::vector<std::string> parameters_;
  Seconds spent_{};
  Seconds patience_;
  Text last_trouble_;
};

}  // namespace

std::vector<grade::Check> examine(const grade::Exam& exam, const grade::Submission& submission,
                                  const grade::Allowance& allowance, const Interpreter& interpreter,
                                  const grade::StepLimit& limit) {
  if (const Text reason = grade::why_unfit(exam, submission); !reason.empty())
    return grade::Checklist(exam.criteria()).close(reason);
  InterpretedStudent student(submission, allowance, interpreter);
  const std::optional<Ending> refusal = student.begin();
  return refusal ? grade::checks_after(exam, *refusal) : grade::checks_of(exam, student, limit);
}

}  // namespace recreo::lab
