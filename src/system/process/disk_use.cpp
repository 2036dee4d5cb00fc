#include "system/process/disk_use.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <filesystem>
#include <limits>
#include <set>

namespace recreo {
namespace {

namespace fs = std::filesystem;

// Even an empty file counts as 4 KiB, since a disk can run out of inodes.
std::uint64_t bytes_of(const struct stat& status) {
  constexpr std::uint64_t block = 512;
  constexpr std::uint64_t least = 4096;
  return std::max(least, static_cast<std::uint64_t>(status.st_blocks) * block);
}

// A folder that the program has made unreadable may hold any amount.
std::uint64_t bytes_below(const std::string& folder) {
  constexpr std::uint64_t any_amount = std::numeric_limits<std::uint64_t>::max() / 4;
  std::uint64_t bytes = 0;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
    struct stat status {};
    if (::lstat(entry->path().c_str(), &status) == 0) {
      bytes += bytes_of(status);
    } else if (errno != ENOENT) {
      return any_amount;
    }
  }
  return error == std::errc::permission_denied ? any_amount : bytes;
}

std::uint64_t deleted_bytes(const std::vector<Descendant>& processes) {
  std::uint64_t bytes = 0;
  std::set<std::pair<dev_t, ino_t>> seen;
  for (const Descendant& process : processes) {
    std::error_code error;
    for (fs::directory_iterator entry("/proc/" + std::to_string(process.id) + "/fd", error), end;
         entry != end; entry.increment(error)) {
      struct stat status {};
      if (::stat(entry->path().c_str(), &status) == 0 && S_ISREG(status.st_mode) && status.st_nlink == 0 &&
          seen.emplace(status.st_dev, status.st_ino).second)
        bytes += bytes_of(status);
    }
  }
  return bytes;
}

}  // namespace

DiskUse::DiskUse(std::string folder, std::uint64_t limit_bytes)
    : folder_(std::move(folder)), most_bytes_(bytes_below(folder_) + limit_bytes) {}

bool DiskUse::is_over_limit(const std::vector<Descendant>& processes) {
  constexpr int rest_per_look = 5;
  const auto start = std::chrono::steady_clock::now();
  if (start < next_look_) return false;
  const std::uint64_t bytes = bytes_below(folder_) + deleted_bytes(processes);
  next_look_ = start + rest_per_look * (std::chrono::steady_clock::now() - start);
  return bytes > most_bytes_;
}

}  // namespace recreo
