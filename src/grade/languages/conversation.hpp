// Puts an exam to one program, one question at a time. It never waits, so that one thread can hold many.
#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "grade/languages/program.hpp"
#include "system/process/process.hpp"

namespace recreo::grade {

using Clock = std::chrono::steady_clock;

class Conversation {
 public:
  // Starts the program, or throws what PreparedProgram and Process throw.
  Conversation(const Program& program, const Terms& terms, Attempt& attempt);

  [[nodiscard]] bool is_over() const { return !process_; }
  [[nodiscard]] double share_done() const;

  // While it is not over. Delays are measured up to `polled`, a moment before the poll that gave `signs`,
  // so that time which the grader spends elsewhere never counts against the program.
  [[nodiscard]] Process::Signs awaited() const { return process_->awaited(); }
  void advance(const Process::Signs& signs, Clock::time_point polled);

 private:
  enum class Phase {
    asking,
    listening,  // after the last answer: one more line would show that the program was out of step
    leaving,    // its input is closed, and it may end by itself
  };

  void enter(Phase phase, Seconds allowed);
  void ask();
  std::optional<Event> take_reply(std::string_view& output) const;
  void read_answer();
  void accept(const Event& reply);
  void note_error(const Problem& error);
  void check_silence(Clock::time_point now);
  [[nodiscard]] Problem why_silent() const;
  [[nodiscard]] Problem located(Problem problem) const;
  void stop(const Problem& problem);
  void finish();

  const Terms& terms_;
  Attempt& attempt_;
  Run& run_ = attempt_.run;
  PreparedProgram program_;
  std::optional<Process> process_;  // after program_, so that the program is gone before its folder
  std::string output_;              // not yet a whole line

  Clock::time_point started_ = Clock::now();
  Phase phase_ = Phase::asking;
  Clock::time_point phase_began_;
  Seconds allowed_{};
  Seconds slowest_answer_{};

  Question question_;
  std::int64_t answered_ = 0;
  std::size_t question_bytes_ = 0;
  std::uint64_t stderr_before_question_ = 0;
};

}  // namespace recreo::grade
