// The processes that descend from this one, as /proc shows them.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace recreo {

struct Descendant {
  pid_t id = 0;
  pid_t parent = 0;
  std::uint64_t resident_bytes = 0;
  std::int64_t processor_ticks = 0;  // with those of the children that it has waited for
  int threads = 1;
  bool is_running = false;  // its first thread is on a core, or waits for one
};

// Whether any of its threads is on a core, or waits for one.
bool wants_a_core(const Descendant& process);

class Descendants {
 public:
  std::vector<Descendant> list();

 private:
  // The ids, in order, of processes known not to be descendants. They never become one, so they are not read
  // again.
  std::vector<pid_t> strangers_;
};

}  // namespace recreo
