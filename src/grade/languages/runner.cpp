#include "grade/languages/runner.hpp"

#include <algorithm>
#include <exception>
#include <list>

#include "grade/languages/conversation.hpp"
#include "system/process/one_core.hpp"

namespace recreo::grade {
namespace {

constexpr std::chrono::milliseconds tick{10};

// Each takes five descriptors, and the usual limit is 1,024.
constexpr std::size_t most_at_once = 128;

void advance_all(std::list<Conversation>& conversations) {
  std::vector<pollfd> awaited;
  for (const Conversation& conversation : conversations) {
    const Process::Signs signs = conversation.awaited();
    awaited.insert(awaited.end(), signs.begin(), signs.end());
  }
  const Clock::time_point polled = Clock::now();
  if (::poll(awaited.data(), awaited.size(), tick.count()) < 0) return;
  auto found = awaited.begin();
  for (Conversation& conversation : conversations) {
    Process::Signs signs;
    for (pollfd& sign : signs) sign = *found++;
    conversation.advance(signs, polled);
  }
}

double share_done(const std::list<Conversation>& running, std::size_t started, std::size_t programs) {
  auto done = static_cast<double>(started - running.size());
  for (const Conversation& conversation : running) done += conversation.share_done();
  return done / static_cast<double>(programs);
}

}  // namespace

void run_programs(const std::vector<Program>& programs, const Terms& terms,
                  const std::function<Attempt&(std::size_t)>& attempt_of, const Work& work) {
  const std::size_t at_once = std::clamp<std::size_t>(work.threads, 1, most_at_once);
  std::optional<OneCore> one_core;
  if (programs.size() == 1) one_core.emplace();
  std::list<Conversation> running;
  std::vector<std::exception_ptr> refusals;
  std::size_t started = 0;
  Clock::time_point next_progress;
  while (started < programs.size() || !running.empty()) {
    if (started < programs.size() && running.size() < at_once) {
      Attempt& attempt = attempt_of(started);
      try {
        running.emplace_back(programs[started++], terms, attempt);
      } catch (const Error& error) {
        attempt.run.stop = Problem{.fault = Fault::cannot_start, .reason = error.message()};
        refusals.push_back(std::current_exception());
      }
    } else {
      advance_all(running);
    }
    running.remove_if([](const Conversation& conversation) { return conversation.is_over(); });
    if (Clock::now() < next_progress) continue;
    next_progress = Clock::now() + tick;
    if (!work.progress(share_done(running, started, programs.size()))) throw Interrupted();
  }
  if (refusals.size() == programs.size()) std::rethrow_exception(refusals.front());
}

}  // namespace recreo::grade
