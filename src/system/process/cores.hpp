#pragma once

#include <sched.h>

#include <algorithm>
#include <thread>

namespace recreo {

// The cores that this thread may run on, which `taskset` or a container can make fewer than the machine's.
inline int usable_cores() {
  cpu_set_t allowed{};
  if (::sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace recreo
