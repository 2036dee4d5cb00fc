#include "grade/languages/whole/running_student.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "grade/comparing/checklist.hpp"
#include "grade/exercises/sit.hpp"
#include "grade/running/listener.hpp"
#include "text/phrases.hpp"

namespace recreo::grade {
namespace {

// Once a loop is known to be endless, waiting as long for it again would leave no time for the other checks.
constexpr Seconds short_patience{0.1};

constexpr std::size_t longest_line = std::size_t{64} << 20;

class NoExaminer : public Examiner {
  std::optional<double> quantile(const Draw& /*draw*/, const Trace& /*so_far*/) override { return {}; }
  std::optional<std::string> answer(const Prompt& /*prompt*/, const Trace& /*so_far*/) override { return {}; }
};

}  // namespace

RunningStudent::RunningStudent(const Runtime& runtime, const Submission& submission,
                               const Allowance& allowance, const std::function<bool()>& go_on)
    : runtime_(runtime),
      submission_(submission),
      allowance_(allowance),
      go_on_(go_on),
      folder_(runtime.scratch().path()),
      names_(runtime.names()),
      parameters_(runtime.parameters()),
      patience_(allowance.timeout) {
  refusal_ = start();
  if (refusal_) quote_source(*refusal_, submission);
}

std::optional<Ending> RunningStudent::start() {
  const auto launch = runtime_.launch();
  if (const auto* complaint = std::get_if<Complaint>(&launch)) return ending_of(*complaint);
  process_.emplace(std::get<Launch>(launch), allowance_.memory_bytes);
  NoExaminer nobody;
  Listener listener(nobody, names_);
  while (!listener.is_over()) {
    const Heard heard = process_->next_line(allowance_.for_answer(0), go_on_);
    if (heard.what != Heard::What::line) return ending_without_word(heard);
    listener.hear(heard.text);
    if (!listener.parameters()) continue;
    if (parameters_.empty()) parameters_ = *listener.parameters();
    return std::nullopt;
  }
  return listener.take_trace().ending;
}

void RunningStudent::end_process() {
  spent_ += process_->own_time();
  process_.reset();
}

Ending RunningStudent::ending_without_word(const Heard& heard) {
  using Cause = Ending::Cause;
  Ending ending{heard.what == Heard::What::flood ? Cause::flooded : Cause::endless};
  if (heard.what == Heard::What::end) {
    const ProcessExit& left = *process_->ending();
    ending = left.cause == ProcessExit::Cause::memory ? Ending{Cause::memory}
             : left.cause == ProcessExit::Cause::exit && left.number == 0
                 ? Ending{Cause::finished}
                 : Ending{Cause::unsupported,
                          {},
                          say("its process ended unexpectedly", "su proceso terminó de forma inesperada")};
  }
  end_process();
  return ending;
}

Trace RunningStudent::play(const std::vector<int>& arguments, Examiner& examiner) {
  folder_.restore();
  if (const std::optional<Ending> refusal = process_ ? std::nullopt : start())
    throw CannotCheck(by_hand(diagnosis_of(*refusal)));
  process_->send(fmt::format("{} {}\n", patience_.count(), fmt::join(arguments, " ")));
  Listener listener(examiner, names_);
  // The adapter finds an endless loop sooner than this, and can say where it is.
  const auto deadline = [&] { return process_->own_time() + 2 * patience_ + Seconds(1); };
  bool has_told = true;
  for (Seconds until = deadline(); !listener.is_over();) {
    if (spent_ + process_->own_time() > allowance_.budget) {
      throw CannotCheck(joined(
          {say("The checks needed more than the {} s allowed for one program. Raise --budget to give them more time.",
               "Las comprobaciones necesitaron más de los {} s permitidos para un programa. Aumenta --budget para darles más tiempo.",
               decimal(allowance_.budget.count(), 1)),
           last_trouble_},
          " "));
    }
    const Heard heard = process_->next_line(until, go_on_, longest_line);
    if (heard.what != Heard::What::line) {
      listener.end(ending_without_word(heard));
      has_told = false;
    } else if (const std::optional<std::string> reply = listener.hear(heard.text); listener.is_defiant()) {
      listener.end({});
      end_process();
    } else if (reply) {
      process_->send(*reply + '\n');
      until = deadline();
    }
  }
  Trace trace = listener.take_trace();
  if (has_told) runtime_.complete(trace.ending);
  quote_source(trace.ending, submission_);
  if (trace.ending.is_trouble()) last_trouble_ = diagnosis_of(trace.ending);
  if (trace.ending.never_ends()) patience_ = std::min(patience_, short_patience);
  return trace;
}

}  // namespace recreo::grade
