#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace recreo {

bool is_executable(const std::string& path);

// The absolute path of the command that a shell would run.
std::optional<std::string> on_search_path(std::string_view name);

}  // namespace recreo
