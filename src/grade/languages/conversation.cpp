#include "grade/languages/conversation.hpp"

#include <algorithm>

#include "grade/languages/events.hpp"

namespace recreo::grade {
namespace {

constexpr std::size_t errors_kept = 3;
constexpr Seconds least_listening{0.02};
constexpr Seconds time_to_leave{1};

// The problem in `answer`, if it is one that ends the grading.
const Problem* fatal(const Event& answer) {
  const auto* problem = std::get_if<Problem>(&answer);
  return problem != nullptr && status_after(problem->fault) != Status::graded ? problem : nullptr;
}

bool concerns_a_question(Fault fault) {
  return fault != Fault::budget && (fault < Fault::cannot_start || fault > Fault::load_exception);
}

Problem problem_of(const Ending& ending) {
  switch (ending.cause) {
    case Ending::Cause::exit: return {.fault = Fault::exit, .code = ending.number};
    case Ending::Cause::signal:
      return {.fault = Fault::signal, .code = ending.number, .reason = describe_signal(ending.number)};
    case Ending::Cause::memory: return {Fault::memory};
    case Ending::Cause::cannot_start: break;
  }
  return {
      .fault = Fault::cannot_start,
      .reason = say(
          "The system cannot run it: {}. If it is a script, check its first line (#!), or put its interpreter before it.",
          "El sistema no puede ejecutarlo: {}. Si es un script, revisa su primera línea (#!) o antepón su intérprete.",
          reason_for(ending.number))};
}

}  // namespace

Conversation::Conversation(const Program& program, const Terms& terms, Attempt& attempt)
    : terms_(terms), attempt_(attempt), program_(program, terms) {
  run_.is_function = program.adapter != nullptr;
  if (const auto* launch = std::get_if<Launch>(&program_.plan())) {
    process_.emplace(*launch, terms.allowance.memory_bytes);
    ask();
  } else {
    run_.stop = located(std::get<Problem>(program_.plan()));
  }
}

double Conversation::share_done() const {
  const double answered = static_cast<double>(answered_) / static_cast<double>(terms_.questions);
  return std::clamp((Clock::now() - started_) / terms_.allowance.budget, answered, 1.0);
}

void Conversation::advance(const Process::Signs& signs, Clock::time_point polled) {
  process_->collect(signs, output_);
  if (phase_ == Phase::leaving) {
    output_.clear();  // a loop that tests for the end of input too late answers once more, and harms nothing
  } else {
    read_answer();
  }
  if (!is_over()) check_silence(polled);
}

void Conversation::enter(Phase phase, Seconds allowed) {
  phase_ = phase;
  phase_began_ = Clock::now();
  allowed_ = allowed;
}

void Conversation::ask() {
  question_ = attempt_.next_question();
  const std::string line =
      (run_.is_function ? program_.arguments(question_) : attempt_.line_of(question_)) + '\n';
  question_bytes_ = line.size();
  stderr_before_question_ = process_->stderr_bytes();
  process_->send(line);
  enter(Phase::asking, terms_.allowance.for_answer(answered_));
}

std::optional<Event> Conversation::take_reply(std::string_view& output) const {
  std::optional<Event> event = take_event(output, run_.is_function);
  const std::string* const answer = event ? std::get_if<std::string>(&*event) : nullptr;
  if (auto problem = answer != nullptr ? attempt_.problem_in(*answer) : std::nullopt)
    event = std::move(*problem);
  return event;
}

void Conversation::read_answer() {
  std::string_view rest = output_;
  const std::optional<Event> answer = take_reply(rest);
  if (!answer) return;
  const std::optional<Event> extra = take_reply(rest);
  output_.erase(0, output_.size() - rest.size());

  const bool unread = process_->unread_input() >= question_bytes_;
  if (const Problem* problem = fatal(*answer)) {
    stop(*problem);
  } else if (unread && answered_ == 0) {
    stop({Fault::blind_answer});
  } else if (extra && fatal(*extra) != nullptr) {
    stop(*fatal(*extra));
  } else if (unread || extra || phase_ == Phase::listening) {
    attempt_.forget_answers();  // there is no telling since when the answers have belonged to other questions
    run_.errors.clear();
    stop({Fault::out_of_step});
  } else {
    accept(*answer);
  }
}

void Conversation::accept(const Event& reply) {
  const Clock::time_point now = Clock::now();
  if (answered_ > 0) slowest_answer_ = std::max<Seconds>(slowest_answer_, now - phase_began_);
  ++answered_;
  attempt_.judge(reply);
  if (const auto* problem = std::get_if<Problem>(&reply)) note_error(*problem);

  if (answered_ < terms_.questions) {
    if (now - started_ < terms_.allowance.budget) return ask();
    run_.stop = Problem{Fault::budget};
  }
  enter(Phase::listening, std::min(least_listening + 2 * slowest_answer_, terms_.allowance.timeout));
}

void Conversation::note_error(const Problem& error) {
  const auto same = std::ranges::find_if(
      run_.errors, [&](const Problem& seen) { return seen.fault == error.fault && seen.line == error.line; });
  if (same != run_.errors.end()) {
    ++same->times;
  } else if (run_.errors.size() < errors_kept) {
    run_.errors.push_back(located(error));
  }
}

void Conversation::check_silence(Clock::time_point now) {
  const bool late = now - phase_began_ > allowed_;
  if (phase_ == Phase::asking) {
    if (process_->ending()) return stop(problem_of(*process_->ending()));
    if (late) return stop(why_silent());
    if (now - started_ > terms_.allowance.budget) stop({Fault::budget});
  } else if (process_->ending() || (late && phase_ == Phase::leaving)) {
    finish();
  } else if (late) {
    process_->close_input();
    enter(Phase::leaving, std::min(time_to_leave, terms_.allowance.timeout));
  }
}

Problem Conversation::why_silent() const {
  if (process_->closed_output()) return {Fault::closed_output};
  if (!output_.empty()) return {Fault::no_newline, output_};
  if (process_->stderr_bytes() - stderr_before_question_ > flood_bytes) return {Fault::stderr_flood};
  return {process_->unread_input() >= question_bytes_ ? Fault::never_reads : Fault::no_answer};
}

Problem Conversation::located(Problem problem) const {
  if (concerns_a_question(problem.fault)) problem.question = question_;
  if (run_.is_function) return program_.in_context(std::move(problem));
  if (problem.question) problem.as_asked = attempt_.line_of(question_);
  return problem;
}

void Conversation::stop(const Problem& problem) {
  run_.stop = located(problem);
  finish();
}

void Conversation::finish() {
  run_.stderr_tail = process_->stderr_tail();
  run_.stderr_bytes = process_->stderr_bytes();
  run_.elapsed = Clock::now() - started_;
  process_.reset();
}

}  // namespace recreo::grade
