#include "grade/exercises/robber/round.hpp"

#include <algorithm>

#include "games/cops/words.hpp"
#include "grade/exercises/robber/positions.hpp"
#include "text/strings.hpp"

namespace recreo::grade::robber {
namespace {

constexpr std::size_t errors_kept = 3;
// A function that has failed in each of its first positions is asked no more than these.
constexpr std::int64_t hopeless_after = 50;

void note_error(RobberFailure error, std::vector<RobberFailure>& errors) {
  const auto same = std::find_if(errors.begin(), errors.end(),
                                 [&](const RobberFailure& seen) { return seen.is_like(error); });
  if (same != errors.end()) {
    ++same->times;
  } else if (errors.size() < errors_kept) {
    errors.push_back(std::move(error));
  }
}

// What is wrong with an answer that names no direction.
Ending fault_in(const std::string& answer, bool is_function) {
  if (is_function)
    return {answer.empty() ? Ending::Cause::no_value : Ending::Cause::bad_value, {}, verbatim(answer)};
  std::string_view rest = answer;
  if (folded(take_word(rest, " :")) != "error") return {Ending::Cause::unreadable, {}, verbatim(answer)};
  return {Ending::Cause::error_answer, {}, verbatim(trimmed(rest))};
}

// Adds what the student needs to repeat the failure: the position, or the signature that was expected.
RobberFailure placed(RobberFailure failure, const Runner& robber, const cops::Rules& rules,
                     const cops::Position& position) {
  const Adapter& adapter = robber.adapter();
  const std::vector<SubmittedFile>& files = robber.submission().files;
  if (!files.empty() && failure.site.file == files[0].name) failure.site.file.clear();
  if (failure.cause == Ending::Cause::script || failure.cause == Ending::Cause::signature)
    failure.signature = adapter.signature;
  if (!concerns_a_position(failure.cause)) return failure;
  const std::string line = adapter.written(arguments_of(rules, position));
  failure.position = position;
  failure.as_asked = adapter.calls_function() ? function.names.front() + '(' + line + ')' : line;
  return failure;
}

bool is_fatal(const MoveOrFailure& reply) {
  const auto* const failure = std::get_if<RobberFailure>(&reply);
  return failure != nullptr && ends_run(failure->cause);
}

}  // namespace

MoveOrFailure reply_in(const Trace& trace, bool is_function) {
  MoveOrFailure reply = RobberFailure{{Ending::Cause::no_value}};
  for (const Event& event : trace.events) {
    const auto* const returned = std::get_if<Returned>(&event);
    if (returned == nullptr) continue;
    const std::optional<cops::Direction> way =
        cops::direction_typed(folded(returned->value), Language::english);
    reply = way ? MoveOrFailure(*way) : RobberFailure{fault_in(returned->value, is_function)};
    // A line that is no answer, such as a prompt, is reported first: it is also why answers are out of step.
    if (is_fatal(reply)) return reply;
  }
  return trace.ending.is_trouble() ? RobberFailure{trace.ending} : reply;
}

MoveOrFailure ask(Runner& robber, const cops::Rules& rules, const cops::Position& position) {
  MoveOrFailure reply =
      reply_in(robber.call(arguments_of(rules, position)), robber.adapter().calls_function());
  if (auto* const failure = std::get_if<RobberFailure>(&reply))
    return placed(std::move(*failure), robber, rules, position);
  return reply;
}

RobberRun finish(Runner& robber, const cops::Rules& rules, const cops::Position& position,
                 const MoveOrFailure& reply) {
  const std::int64_t answered = robber.calls() - (is_fatal(reply) ? 1 : 0);
  Trace late;
  RobberRun run{robber.stop(is_fatal(reply) ? nullptr : &late), robber.adapter().calls_function(),
                robber.task().allowance, 0, answered};
  if (late.ending.is_trouble())
    run.stop = placed(std::get<RobberFailure>(reply_in(late, run.is_function)), robber, rules, position);
  return run;
}

QuizRound play_round(Runner& robber, const cops::Rules& rules, std::int64_t questions, Seconds budget,
                     const Progress& progress) {
  QuizRound round{rules};
  std::vector<RobberFailure> errors;
  std::optional<RobberFailure> stop;
  std::int64_t raised = 0;
  Deck deck(rules, robber.task().seed);
  cops::Position position;
  MoveOrFailure reply;
  for (std::int64_t asked = 0; asked < questions && !stop; ++asked) {
    const double time_used = asked == 0 ? 0 : robber.time_used() / budget;
    if (time_used >= 1 || (asked == hopeless_after && raised == asked)) {
      stop = RobberFailure{{time_used >= 1 ? Ending::Cause::budget : Ending::Cause::always_fails}};
      break;
    }
    if (progress) progress(std::max(time_used, static_cast<double>(asked) / static_cast<double>(questions)));
    position = deck.next();
    reply = ask(robber, rules, position);
    if (const auto* const failure = std::get_if<RobberFailure>(&reply); failure == nullptr) {
      round.answers.push_back({position, std::get<cops::Direction>(reply)});
    } else if (ends_run(failure->cause)) {
      stop = *failure;
    } else {
      round.answers.push_back({position, std::nullopt});
      raised += failure->cause == Ending::Cause::error_answer ? 0 : 1;
      note_error(*failure, errors);
    }
  }
  round.run = finish(robber, rules, position, reply);
  round.run.allowance.budget = budget;
  round.run.questions = questions;
  round.run.errors = std::move(errors);
  if (!round.run.stop) round.run.stop = std::move(stop);
  // The answers may have belonged to other questions from any point on, so none is kept.
  if (round.run.stop && round.run.stop->cause == Ending::Cause::out_of_step) {
    round.answers.clear();
    round.run.errors.clear();
  }
  return round;
}

}  // namespace recreo::grade::robber
