#include "grade/running/runner.hpp"

#include <algorithm>

#include "text/phrases.hpp"

namespace recreo::grade {
namespace {

// Once a loop is known to be endless, waiting as long for it again would leave no time for the other checks.
constexpr Seconds short_patience{0.1};

}  // namespace

Runner::Runner(Submission submission, Task task, Host host)
    : submission_(std::move(submission)),
      task_(std::move(task)),
      host_(std::move(host)),
      connection_(host_(submission_, task_)),
      parameters_(adapter().parameters),
      patience_(task_.allowance.timeout) {}

std::optional<Ending> Runner::start() {
  if (const auto& refusal = adapter().refusal) return with_source_line(*refusal);
  if (connection_->is_running()) return std::nullopt;
  Listener listener(adapter().names);
  connection_->start(task_.allowance.for_answer(0), listener);
  if (listener.is_over()) return trace_of(listener).ending;
  if (parameters_.empty()) parameters_ = listener.parameters().value_or(parameters_);
  locals_ = listener.locals();
  return std::nullopt;
}

Trace Runner::play(const std::vector<int>& arguments, Examiner& examiner) {
  const Seconds budget = task_.allowance.budget;
  if (time_used() > budget) run_out_of_time();
  if (const std::optional<Ending> refusal = start()) throw CannotCheck(diagnosis_of(*refusal));
  Listener listener(adapter().names, &examiner);
  for (const int argument : arguments) listener.note_given(std::to_string(argument));
  const Arguments given =
      locals_.empty() ? Arguments(arguments.begin(), arguments.end()) : Arguments{filled_locals_};
  connection_->send({given, patience_, budget, examiner.watch}, listener);
  Trace trace = trace_of(listener);
  trace.arguments = arguments;
  if (trace.ending.cause == Ending::Cause::budget) run_out_of_time();
  if (trace.ending.is_trouble()) last_trouble_ = diagnosis_of(trace.ending);
  if (trace.ending.never_ends()) patience_ = std::min(patience_, short_patience);
  return trace;
}

Trace Runner::call(const Arguments& arguments) {
  const Seconds patience = task_.allowance.for_answer(calls_++);
  if (std::optional<Ending> refusal = start()) return {{}, std::move(*refusal)};
  Listener listener(adapter().names);
  connection_->send({arguments, patience, task_.allowance.budget}, listener);
  return trace_of(listener);
}

Usage Runner::stop(Trace* late) {
  calls_ = 0;
  Listener listener(adapter().names);
  Usage usage = connection_->stop(late != nullptr ? &listener : nullptr);
  if (late != nullptr) *late = std::move(listener.trace());
  return usage;
}

bool Runner::use_second_reading() {
  if (!adapter().has_second_reading) return false;
  task_.is_second_reading = true;
  connection_ = host_(submission_, task_);
  return true;
}

Trace Runner::trace_of(Listener& listener) const {
  Trace trace = std::move(listener.trace());
  if (adapter().explain) adapter().explain(trace);
  trace.ending = with_source_line(std::move(trace.ending));
  return trace;
}

Ending Runner::with_source_line(Ending ending) const {
  constexpr std::size_t longest = 100;
  std::u32string letters = code_points(submission_.line_at(ending.site.file, ending.site.line));
  std::replace(letters.begin(), letters.end(), U'\t', U' ');
  ending.source_line = utf8(letters.substr(0, longest)) + (letters.size() > longest ? "…" : "");
  return ending;
}

void Runner::run_out_of_time() const {
  throw CannotCheck(joined({say("The checks needed more than the {} s allowed for one program.",
                                "Las comprobaciones necesitaron más de los {} s permitidos para un programa.",
                                decimal(task_.allowance.budget.count(), 1)),
                            connection_->how_to_allow_more_time(), last_trouble_},
                           " "));
}

}  // namespace recreo::grade
