#include "system/process/search_path.hpp"

#include <unistd.h>

#include <cstdlib>
#include <filesystem>

#include "text/strings.hpp"

namespace recreo {

bool is_executable(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored) && ::access(path.c_str(), X_OK) == 0;
}

std::optional<std::string> on_search_path(std::string_view name) {
  const char* const folders = std::getenv("PATH");
  for (const std::string_view folder : words(folders != nullptr ? folders : "/usr/bin:/bin", ":")) {
    const std::filesystem::path candidate = std::filesystem::path(folder) / name;
    if (is_executable(candidate)) return std::filesystem::absolute(candidate);
  }
  return std::nullopt;
}

}  // namespace recreo
