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

  // Counts the folder's files, and deleted files that the processes keep open. After a scan it answers false
  // for a while, so that scans take a fifth of the time at most.
  bool is_over_limit(const std::vector<Descendant>& processes);

 private:
  std::string folder_;
  std::uint64_t most_bytes_;
  std::chrono::steady_clock::time_point next_look_;
};

}  // namespace recreo
