#include "grade/languages/workspace.hpp"

#include <fmt/format.h>

namespace recreo::grade {

void Workspace::copy(const Submission& submission) {
  const auto is_forbidden = [](std::string_view part) {
    return part.empty() || part == ".." || part == own_folder;
  };
  const std::string_view home = folder_of(submission.main().name);
  // Those of the main file's folder come last, so that they replace any others of the same name.
  for (const bool is_near : {false, true}) {
    for (const SubmittedFile& file : submission.files) {
      if (file.name.starts_with(home) == is_near && !has_any(split(file.name, "/"), is_forbidden))
        write(submission.place_of(file.name), file.content);
    }
  }
}

std::string Workspace::own(std::string_view name) const {
  return fmt::format("{}/{}/{}", path(), own_folder, name);
}

std::string Workspace::write_own(std::string_view name, std::string_view content) {
  write(fmt::format("{}/{}", own_folder, name), content);
  return own(name);
}

}  // namespace recreo::grade
