// Each program runs under a supervisor: a process that starts it, watches its memory, files and time, and in
// the end kills all that it left behind. The supervisor adopts orphans, so none escapes by setsid or a double
// fork. It acts when its channel to Recreo (a socket pair) closes, and so even if Recreo is killed.
#pragma once

#include <cstdint>
#include <vector>

#include "core/launch.hpp"
#include "system/process/own_clock.hpp"

namespace recreo {

// What the supervisor sends to Recreo when the program ends by itself or goes over a limit.
struct ProcessExit {
  enum class Cause { exit, signal, memory, cannot_start };

  Cause cause = Cause::exit;
  int number = 0;  // the exit code, the signal or errno
};

struct Wiring {
  std::vector<int> wires;    // these become the program's descriptors 0, 1, 2 and so on
  std::vector<int> outputs;  // the ends at which Recreo reads what it writes
  int channel = -1;
};

// Turns a newly forked process into a supervisor. Other threads may have been at work at the fork, so it
// takes no lock but the allocator's, which the C library hands over unlocked.
[[noreturn]] void supervise(const Launch& launch, std::uint64_t memory_bytes, const Wiring& wiring,
                            OwnClock& clock) noexcept;

}  // namespace recreo
