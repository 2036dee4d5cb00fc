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
};

class Descendants {
 public:
  std::vector<Descendant> list();

 private:
  // A process never becomes a descendant after its birth, so each stranger is read once. In order of id.
  std::vector<pid_t> strangers_;
};

}  // namespace recreo
