#include "grade/languages/runner.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "grade/languages/adapter.hpp"
#include "grade/languages/compiler.hpp"
#include "system/process/process.hpp"
#include "system/process/search_path.hpp"
#include "text/strings.hpp"

namespace recreo::grade {
namespace {

constexpr Seconds least_listening{0.02};
constexpr Seconds time_to_leave{1};
constexpr Seconds without_waiting{-1};

bool is_fatal(const Reply& event) {
  const auto* problem = std::get_if<Problem>(&event);
  return problem != nullptr && ends_run(problem->fault);
}

Problem problem_of(const ProcessExit& ending) {
  switch (ending.cause) {
    case ProcessExit::Cause::exit: return {.fault = Fault::exit, .code = ending.number};
    case ProcessExit::Cause::signal:
      return {.fault = Fault::signal, .code = ending.number, .reason = describe_signal(ending.number)};
    case ProcessExit::Cause::memory: return {Fault::memory};
    case ProcessExit::Cause::cannot_start: break;
  }
  return {
      .fault = Fault::cannot_start,
      .reason = say(
          "The system cannot run it: {}. If it is a script, check its first line (#!), or put its interpreter before it.",
          "El sistema no puede ejecutarlo: {}. Si es un script, revisa su primera línea (#!) o antepón su intérprete.",
          reason_for(ending.number))};
}

class Runner final : public Respondent {
 public:
  Runner(Submission submission, Terms terms, std::function<bool()> go_on)
      : submission_(std::move(submission)), terms_(std::move(terms)), go_on_(std::move(go_on)) {
    const std::string extension = extension_of(submission_.main().name);
    adapter_ = extension == ".m"                      ? matlab_adapter(submission_, terms_)
               : extension == ".py"                   ? python_adapter(submission_, terms_)
               : is_c_or_cpp(submission_.main().name) ? compiled_adapter(submission_, terms_, go_on_)
                                                      : executable_adapter(submission_, terms_);
  }

  Runner(std::vector<std::string> command, Terms terms, std::function<bool()> go_on)
      : terms_(std::move(terms)), go_on_(std::move(go_on)), adapter_(command_adapter(std::move(command))) {}

  Reply answer(const Question& question) override {
    if (!process_) {
      std::variant<Launch, Problem> plan = adapter_->plan();
      if (auto* const problem = std::get_if<Problem>(&plan)) return located(std::move(*problem));
      // So that what a function prints or reads cannot disturb the script that calls it.
      std::get<Launch>(plan).side_channel = is_function();
      process_.emplace(std::get<Launch>(plan), terms_.allowance.memory_bytes);
    }
    asked_ = Asked{question, adapter_->line_of(question)};
    Reply event = reply_to(asked_->line + '\n');
    is_sound_ = !is_fatal(event);
    answered_ += is_sound_ ? 1 : 0;
    if (auto* const problem = std::get_if<Problem>(&event)) return located(std::move(*problem));
    return event;
  }

  [[nodiscard]] Seconds time_used() const override { return process_ ? process_->own_time() : Seconds(); }

  Run finish() override {
    Run run{is_function(), std::exchange(answered_, 0)};
    if (!process_) return run;
    if (is_sound_) {
      if (!is_function())
        run.stop = line_too_many(time_used() +
                                 std::min(least_listening + 2 * slowest_answer_, terms_.allowance.timeout));
      if (run.stop) run.stop = located(*run.stop);
      // A loop that tests for the end of input too late answers once more, and harms nothing.
      process_->close_input();
      process_->wait_for_end(time_used() + std::min(time_to_leave, terms_.allowance.timeout), go_on_);
    }
    run.stderr_tail = process_->stderr_tail();
    run.stderr_bytes = process_->stderr_bytes();
    run.elapsed = time_used();
    process_.reset();
    asked_.reset();
    return run;
  }

  [[nodiscard]] std::string_view source() const override {
    return submission_.files.empty() ? std::string_view() : submission_.main().content;
  }

  bool read_otherwise() override { return adapter_->read_otherwise(); }

 private:
  [[nodiscard]] bool is_function() const { return !adapter_->signature().empty(); }

  // Nothing if no line came.
  [[nodiscard]] std::optional<Reply> event_of(const Heard& heard) const {
    if (heard.what == Heard::What::flood) return Problem{Fault::endless_line, heard.text};
    if (heard.what != Heard::What::line) return std::nullopt;
    Reply event = adapter_->event_in(trimmed(heard.text));
    const auto* const answer = std::get_if<std::string>(&event);
    if (auto problem = answer != nullptr ? terms_.function.problem_in(*answer, is_function()) : std::nullopt)
      return std::move(*problem);
    return event;
  }

  std::optional<Problem> line_too_many(Seconds deadline) {
    const std::optional<Reply> extra = event_of(process_->next_line(deadline, go_on_, longest_answer));
    if (!extra) return std::nullopt;
    return is_fatal(*extra) ? std::get<Problem>(*extra) : Problem{Fault::out_of_step};
  }

  Reply reply_to(const std::string& line) {
    const Allowance& allowance = terms_.allowance;
    const std::uint64_t stderr_before = process_->stderr_bytes();
    const Seconds asked = time_used();
    const Seconds deadline = asked + allowance.for_answer(answered_);
    process_->send(line);
    const Heard heard = process_->next_line(std::min(deadline, allowance.budget), go_on_, longest_answer);
    const bool is_unread = process_->unread_input() >= line.size();
    std::optional<Reply> event = event_of(heard);
    if (!event) {
      if (heard.what == Heard::What::end) return problem_of(*process_->ending());
      if (deadline > allowance.budget) return Problem{Fault::budget};
      if (process_->closed_output()) return Problem{Fault::closed_output};
      if (!heard.text.empty()) return Problem{Fault::no_newline, heard.text};
      if (process_->stderr_bytes() - stderr_before > flood_bytes) return Problem{Fault::stderr_flood};
      return Problem{is_unread ? Fault::never_reads : Fault::no_answer};
    }
    if (is_fatal(*event)) return std::move(*event);
    if (is_unread && answered_ == 0) return Problem{Fault::blind_answer};
    if (auto extra = line_too_many(without_waiting)) return std::move(*extra);
    if (is_unread) return Problem{Fault::out_of_step};
    if (answered_ > 0) slowest_answer_ = std::max(slowest_answer_, time_used() - asked);
    return std::move(*event);
  }

  [[nodiscard]] Problem located(Problem problem) const {
    return grade::located(std::move(problem), submission_, terms_.function, adapter_->signature(), asked_);
  }

  Submission submission_;  // empty for a command
  Terms terms_;
  std::function<bool()> go_on_;
  std::unique_ptr<Adapter> adapter_;
  std::optional<Process> process_;  // after adapter_, so that the program is gone before its folder
  std::optional<Asked> asked_;
  std::int64_t answered_ = 0;
  Seconds slowest_answer_{};
  bool is_sound_ = false;
};

}  // namespace

bool is_source(std::string_view name) {
  return extension_of(name) == ".m" || extension_of(name) == ".py" || is_c_or_cpp(name);
}

std::unique_ptr<Respondent> respondent_for(Submission submission, const Terms& terms,
                                           std::function<bool()> go_on) {
  if (const Text reason = submission.emptiness(); !reason.empty()) throw BadInput(reason);
  return std::make_unique<Runner>(std::move(submission), terms, std::move(go_on));
}

std::unique_ptr<Respondent> respondent_for(std::vector<std::string> command, const Terms& terms,
                                           std::function<bool()> go_on) {
  return std::make_unique<Runner>(std::move(command), terms, std::move(go_on));
}

}  // namespace recreo::grade
