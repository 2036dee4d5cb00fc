// Programs that were named one by one, and what they need of the folders that they are in.
#pragma once

#include <filesystem>

#include "grade/classroom/hand_in.hpp"

namespace recreo::cli {

struct NamedFile {
  std::filesystem::path path;  // absolute
  bool is_executable = false;
  // What read_named_files makes of it. There is no hand-in for another's helper.
  std::optional<grade::HandIn> hand_in{};
  Text refusal{};
};

// `left_out` is resolved paths that go to nobody. With `is_own`, all that is beside a program is its user's.
void read_named_files(const std::vector<NamedFile*>& files, const grade::WantedProgram& wanted,
                      const std::vector<std::filesystem::path>& left_out, bool is_own);

}  // namespace recreo::cli
