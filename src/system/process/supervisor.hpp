// Between Recreo and each program stands a supervisor: a process that starts the program, watches its memory
// and in the end kills all that it left behind. Orphans fall to the supervisor, so none escapes by setsid or
// a double fork, and the supervisor acts when its line to Recreo closes, so even if Recreo is killed.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace recreo {

struct Launch {
  std::vector<std::string> command;  // the first word is a path: nothing is searched for, and no shell runs
  std::string folder{};              // empty for the current one
  std::vector<std::string> environment{};  // NAME=VALUE, on top of the user's
  // It talks on descriptors 3 and 4, has no keyboard, and all that it prints counts as stderr.
  bool side_channel = false;
  // It has no network, writes only in `folder`, and sees no other files than the system's.
  bool sandboxed = false;
};

// What the supervisor sends down the line when the program ends by itself or over its cap.
struct Ending {
  enum class Cause { exit, signal, memory, cannot_start };

  Cause cause = Cause::exit;
  int number = 0;  // the exit code, the signal or errno
};

// Turns a newly forked process into a supervisor. `wires` become the program's descriptors 0, 1, 2 and so on.
[[noreturn]] void supervise(const Launch& launch, std::uint64_t memory_bytes, std::vector<int> wires,
                            int line) noexcept;

}  // namespace recreo
