#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string_view>

#include "system/files.hpp"

namespace recreo {

// A private temporary folder, removed with all that it holds. If Recreo is killed, a shell that waits beside
// it removes the folder, and if that is killed too, the next run does. Failures throw Error.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  // Makes the folders that `name` is in.
  void write(std::string_view name, std::string_view bytes) const;

 private:
  void start_cleaner();

  std::filesystem::path path_;
  Descriptor lock_;          // which tells other runs that the folder is in use
  Descriptor cleaner_pipe_;  // whose closing wakes the cleaner
  pid_t cleaner_ = 0;
};

}  // namespace recreo
