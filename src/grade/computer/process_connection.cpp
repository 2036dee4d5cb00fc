#include "grade/computer/process_connection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace recreo::grade {
namespace {

using Cause = Ending::Cause;

constexpr std::size_t longest_event = std::size_t{64} << 20;
constexpr Seconds least_listening{0.02};
constexpr Seconds time_to_leave{1};
constexpr Seconds without_waiting{-1};

Ending ending_of(const ProcessExit& left) {
  switch (left.cause) {
    case ProcessExit::Cause::exit: return {Cause::exit, {}, {}, left.number};
    case ProcessExit::Cause::signal: return {Cause::signal, {}, describe_signal(left.number), left.number};
    case ProcessExit::Cause::memory: return {Cause::memory};
    case ProcessExit::Cause::cannot_start: break;
  }
  return {
      .cause = Cause::cannot_start,
      .words = say(
          "The system cannot run it: {}. If it is a script, check its first line (#!), or put its interpreter before it.",
          "El sistema no puede ejecutarlo: {}. Si es un script, revisa su primera línea (#!) o antepón su intérprete.",
          reason_for(left.number))};
}

}  // namespace

ProcessConnection::ProcessConnection(Adapter prepared, const Task& task, std::unique_ptr<Scratch> scratch,
                                     std::function<bool()> go_on)
    : allowance_(task.allowance),
      plays_games_(!task.function),
      go_on_(std::move(go_on)),
      scratch_(std::move(scratch)) {
  adapter = std::move(prepared);
  // So that what a function prints or reads cannot disturb the adapter that calls it.
  adapter.launch.side_channel = adapter.calls_function();
  if (plays_games_) kept_.emplace(scratch_->path());
}

void ProcessConnection::start(Seconds patience, Listener& listener) {
  if (kept_) kept_->restore();
  process_.emplace(adapter.launch, allowance_.memory_bytes);
  // A program that answers line by line cannot say that it is ready, so the first call waits for the start.
  while (plays_games_ && !listener.is_over() && !listener.parameters()) {
    const Heard heard = process_->next_line(patience, go_on_);
    if (heard.what != Heard::What::line) return abandon_game(game_cut_short(heard), listener);
    listener.hear(heard.text);
  }
}

void ProcessConnection::send(const Order& order, Listener& listener) {
  plays_games_ ? play(order, listener) : call(order, listener);
}

void ProcessConnection::play(const Order& order, Listener& listener) {
  kept_->restore();
  process_->send(fmt::format("{} {} {}\n", order.patience.count(), static_cast<int>(order.watch),
                             line_of_numbers(order.arguments)));
  // The adapter finds an endless loop sooner than this, and can say where it is.
  const auto deadline = [&] { return process_->own_time() + 2 * order.patience + Seconds(1); };
  for (Seconds until = deadline(); !listener.is_over();) {
    if (time_used() > order.budget) return abandon_game({Cause::budget}, listener);
    const Heard heard = process_->next_line(until, go_on_, longest_event);
    if (heard.what != Heard::What::line) return abandon_game(game_cut_short(heard), listener);
    const std::optional<std::string> reply = listener.hear(heard.text);
    if (listener.is_defiant()) return abandon_game({}, listener);
    if (!reply) continue;
    process_->send(*reply + '\n');
    until = deadline();
  }
  // The adapter has the signal's number, and only this system knows its name.
  Ending& ending = listener.trace().ending;
  if (ending.cause == Cause::signal) ending = {Cause::crashed, ending.site, describe_signal(ending.code)};
}

void ProcessConnection::abandon_game(Ending ending, Listener& listener) {
  listener.end(std::move(ending));
  spent_ = time_used();
  process_.reset();
}

Ending ProcessConnection::game_cut_short(const Heard& heard) const {
  if (heard.what != Heard::What::end)
    return {heard.what == Heard::What::flood ? Cause::flooded : Cause::endless};
  const Ending ending = ending_of(*process_->ending());
  if (ending.cause == Cause::memory) return {Cause::memory};
  if (ending.cause == Cause::exit && ending.code == 0) return {Cause::finished};
  return {Cause::unsupported,
          {},
          say("its process ended unexpectedly", "su proceso terminó de forma inesperada")};
}

void ProcessConnection::call(const Order& order, Listener& listener) {
  const std::string line = adapter.written(order.arguments) + '\n';
  const std::uint64_t stderr_before = process_->stderr_bytes();
  const Seconds asked = time_used();
  const Seconds deadline = asked + order.patience;
  const bool is_first = !std::exchange(has_answered_, true);
  const auto is_unread = [&] { return process_->unread_input() >= line.size(); };
  process_->send(line);
  while (!listener.is_over()) {
    const Heard heard = process_->next_line(std::min(deadline, order.budget), go_on_, longest_answer);
    if (heard.what == Heard::What::nothing && deadline > order.budget) return listener.end({Cause::budget});
    if (heard.what != Heard::What::line)
      return listener.end(call_cut_short(heard, is_unread(), process_->stderr_bytes() - stderr_before));
    if (adapter.calls_function()) {
      listener.hear(heard.text);
      continue;
    }
    listener.trace().events.emplace_back(Returned{std::string(trimmed(heard.text))});
    if (is_unread() && is_first) return listener.end({Cause::blind_answer});
    listener.end({is_unread() ? Cause::out_of_step : Cause::finished});
    listen_for_extra_answer(without_waiting, listener);
    if (!is_first) slowest_answer_ = std::max(slowest_answer_, time_used() - asked);
  }
}

Ending ProcessConnection::call_cut_short(const Heard& heard, bool is_unread,
                                         std::uint64_t stderr_bytes) const {
  if (heard.what == Heard::What::end) return ending_of(*process_->ending());
  if (heard.what == Heard::What::flood) return {Cause::flooded, {}, verbatim(heard.text)};
  if (process_->closed_output()) return {Cause::closed_output};
  if (!heard.text.empty()) return {Cause::no_newline, {}, verbatim(heard.text)};
  if (stderr_bytes > flood_bytes) return {Cause::stderr_flood};
  return {is_unread ? Cause::never_reads : Cause::endless};
}

void ProcessConnection::listen_for_extra_answer(Seconds deadline, Listener& listener) {
  const Heard heard = process_->next_line(deadline, go_on_, longest_answer);
  if (heard.what == Heard::What::flood) listener.end({Cause::flooded, {}, verbatim(heard.text)});
  if (heard.what != Heard::What::line) return;
  listener.trace().events.emplace_back(Returned{std::string(trimmed(heard.text))});
  listener.end({Cause::out_of_step});
}

Usage ProcessConnection::stop(Listener* listener) {
  if (!process_) return {};
  if (listener != nullptr) {
    const auto within = [&](Seconds wait) { return time_used() + std::min(wait, allowance_.timeout); };
    if (!adapter.calls_function())
      listen_for_extra_answer(within(least_listening + 2 * slowest_answer_), *listener);
    // A loop that tests for the end of input too late answers once more, and harms nothing.
    process_->close_input();
    process_->wait_for_end(within(time_to_leave), go_on_);
  }
  Usage usage{time_used(), process_->stderr_tail(), process_->stderr_bytes()};
  process_.reset();
  has_answered_ = false;
  return usage;
}

}  // namespace recreo::grade
