// A running program, seen through its pipes. Nothing here waits for the program.
#pragma once

#include <poll.h>
#include <sys/types.h>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "system/files.hpp"
#include "system/process/supervisor.hpp"

namespace recreo {

class Process {
 public:
  using Signs = std::array<pollfd, 3>;

  // Throws Error if the system has no room for it. It forks, so no other thread may be at work.
  Process(const Launch& launch, std::uint64_t memory_bytes);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  // Kills the program and all that it started.
  ~Process();

  // What to poll for, and then what poll found. Each call appends a bounded amount to `output`.
  [[nodiscard]] Signs awaited() const;
  void collect(const Signs& signs, std::string& output);

  void send(std::string_view bytes);
  void close_input() { input_ = Descriptor(); }

  [[nodiscard]] std::size_t unread_input() const;
  [[nodiscard]] bool closed_output() const { return !output_; }
  [[nodiscard]] const std::optional<Ending>& ending() const { return ending_; }
  [[nodiscard]] std::uint64_t stderr_bytes() const { return stderr_bytes_; }
  std::string stderr_tail();

 private:
  void read_stderr();

  Descriptor input_;
  Descriptor input_far_end_;  // while this is open, writing cannot raise SIGPIPE
  Descriptor output_;
  Descriptor stderr_;
  Descriptor line_;
  pid_t supervisor_ = 0;
  std::optional<Ending> ending_;
  std::string stderr_tail_;
  std::uint64_t stderr_bytes_ = 0;
};

// "SIGFPE (a division by zero)".
Text describe_signal(int signal);

}  // namespace recreo
