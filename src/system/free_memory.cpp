#include "system/free_memory.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <limits>
#include <string>

namespace recreo {

std::uint64_t free_memory() {
  std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
  std::ifstream figures("/proc/meminfo");
  for (std::string name; figures >> name;) {
    if (std::uint64_t kibibytes = 0; name == "MemAvailable:" && figures >> kibibytes) least = kibibytes << 10;
  }
  // A container or a login may be capped by its own control group, or by any above it.
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    if (!line.starts_with("0::/")) continue;
    std::filesystem::path group = "/sys/fs";
    for (const auto& part : std::filesystem::path("cgroup" + line.substr(3))) {
      group /= part;
      if (std::uint64_t cap = 0; std::ifstream(group / "memory.max") >> cap) least = std::min(least, cap);
    }
  }
  return least;
}

}  // namespace recreo
