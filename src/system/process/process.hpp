// A running program, seen through its pipes. Several threads may each start and use their own.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "system/files.hpp"
#include "system/process/supervisor.hpp"

namespace recreo {

// The result of Process::next_line.
struct Heard {
  enum class What {
    line,
    end,      // the program has ended, and every whole line of it has been taken
    nothing,  // no whole line came by the deadline
    flood,    // a line that is longer than the limit
  };

  What what;
  std::string text{};  // the line without its newline, or else what there is of one
};

class Process {
 public:
  using Seconds = OwnClock::Seconds;
  using GoOn = std::function<bool()>;

  // Throws Error if no process can be started, or if require_sandbox does.
  Process(const Launch& launch, std::uint64_t memory_bytes);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  // Kills the program and all that it started.
  ~Process();

  // Deadlines are moments of this clock, as in `own_time() + 2s`. It moves in steps of OwnClock::tick.
  [[nodiscard]] Seconds own_time() const { return clock_.now(); }

  // Both wait, and throw Interrupted once `go_on` gives false. wait_for_end discards the output.
  Heard next_line(Seconds deadline, const GoOn& go_on = {}, std::size_t longest = std::size_t{1} << 20);
  std::optional<ProcessExit> wait_for_end(Seconds deadline, const GoOn& go_on = {});

  // Neither waits. Input that does not fit in the pipe is sent later, during next_line or wait_for_end.
  void send(std::string_view bytes);
  void close_input();

  [[nodiscard]] std::size_t unread_input() const;
  [[nodiscard]] bool closed_output() const { return !output_; }
  [[nodiscard]] const std::optional<ProcessExit>& ending() const { return ending_; }
  [[nodiscard]] std::uint64_t stderr_bytes() const { return stderr_bytes_; }
  std::string stderr_tail();

 private:
  void wait_a_tick(const GoOn& go_on);
  void read_stderr();

  Descriptor input_;
  Descriptor input_far_end_;  // while this is open, writing cannot raise SIGPIPE
  Descriptor output_;
  Descriptor stderr_;
  Descriptor channel_;
  pid_t supervisor_ = 0;
  OwnClock clock_;
  std::string unsent_;
  bool is_input_over_ = false;
  std::string received_;
  std::size_t taken_ = 0;  // of `received_`
  std::optional<ProcessExit> ending_;
  std::string stderr_tail_;
  std::uint64_t stderr_bytes_ = 0;
};

// "SIGFPE (a division by zero)".
Text describe_signal(int signal);

}  // namespace recreo
