// Puts a working folder back as it was, so that a file of scores from one game is not there in the next.
#pragma once

#include <filesystem>
#include <map>

#include "system/temporary_folder.hpp"

namespace recreo::grade {

class KeptFolder {
 public:
  explicit KeptFolder(std::filesystem::path folder);

  void restore();

 private:
  using Listing = std::map<std::filesystem::path, std::filesystem::file_time_type>;

  [[nodiscard]] Listing listing() const;

  std::filesystem::path folder_;
  TemporaryFolder copy_;
  Listing as_it_was_;
};

}  // namespace recreo::grade
