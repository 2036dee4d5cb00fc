// What a program has put on the disk.
#pragma once

#include <chrono>
#include <string>

#include "system/process/descendants.hpp"

namespace recreo {

class DiskUse {
 public:
  // What the folder holds now is not counted.
  DiskUse(std::string folder, std::uint64_t limit_bytes);

  // By the files in the folder, and those that the processes deleted and keep open. A crowded folder is
  // looked at less often, so that watching it stays a small share of the time.
  bool is_over_limit(const std::vector<Descendant>& processes);

 private:
  std::string folder_;
  std::uint64_t most_bytes_;
  std::chrono::steady_clock::time_point next_look_;
};

}  // namespace recreo
