#pragma once

#include <sched.h>

namespace recreo {

// While it lives, this thread and the programs that it starts keep to the core that it is on. A program and
// its caller take turns, and waking an idle core for each turn can cost several times what a quick answer
// does.
class OneCore {
 public:
  OneCore() {
    const int core = ::sched_getcpu();
    if (core < 0 || ::sched_getaffinity(0, sizeof before_, &before_) != 0) return;
    cpu_set_t only{};
    CPU_SET(core, &only);
    confined_ = ::sched_setaffinity(0, sizeof only, &only) == 0;
  }
  OneCore(const OneCore&) = delete;
  OneCore& operator=(const OneCore&) = delete;
  ~OneCore() {
    if (confined_) ::sched_setaffinity(0, sizeof before_, &before_);
  }

 private:
  cpu_set_t before_{};
  bool confined_ = false;
};

}  // namespace recreo
