// Between Recreo and each program stands a supervisor: a process that starts the program, watches its memory,
// its files and its time, and in the end kills all that it left behind. Orphans fall to the supervisor, so
// none escapes by setsid or a double fork, and the supervisor acts when its line to Recreo closes, so even if
// Recreo is killed.
#pragma once

#include <cstdint>
#include <vector>

#include "core/launch.hpp"
#include "system/process/own_clock.hpp"

namespace recreo {

// What the supervisor sends down the line when the program ends by itself or over its cap.
struct ProcessExit {
  enum class Cause { exit, signal, memory, cannot_start };

  Cause cause = Cause::exit;
  int number = 0;  // the exit code, the signal or errno
};

struct Wiring {
  std::vector<int> wires;    // these become the program's descriptors 0, 1, 2 and so on
  std::vector<int> outputs;  // the ends at which Recreo reads what it writes
  int line = -1;
};

// Turns a newly forked process into a supervisor. Other threads may have been at work at the fork, so it
// takes no lock but the allocator's, which the C library hands over unlocked.
[[noreturn]] void supervise(const Launch& launch, std::uint64_t memory_bytes, const Wiring& wiring,
                            OwnClock& clock) noexcept;

}  // namespace recreo
