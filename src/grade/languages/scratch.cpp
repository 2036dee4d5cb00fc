#include "grade/languages/scratch.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "system/process/search_path.hpp"
#include "text/strings.hpp"

namespace recreo::grade {

Scratch::Scratch(const Submission& submission)
    : main_folder_(submission.main().name.substr(0, submission.main().name.rfind('/') + 1)) {
  const auto is_forbidden = [](std::string_view part) {
    return part.empty() || part == ".." || part == own_folder;
  };
  // Those of the main file's folder come last, so that they replace any others of the same name.
  for (const bool is_near : {false, true}) {
    for (const SubmittedFile& file : submission.files) {
      if (file.name.starts_with(main_folder_) == is_near &&
          std::ranges::none_of(split(file.name, "/"), is_forbidden))
        write(place_of(file.name), file.content);
    }
  }
}

std::string Scratch::place_of(const std::string& name) const {
  return name.starts_with(main_folder_) ? name.substr(main_folder_.size()) : name;
}

std::string Scratch::write_own(std::string_view name, std::string_view content) const {
  write(std::filesystem::path(own_folder) / name, content);
  return own(name);
}

Launch Scratch::launch(std::vector<std::string> command, bool sandboxed) const {
  return {.command = std::move(command), .folder = path(), .sandboxed = sandboxed};
}

std::string extension_of(std::string_view name) {
  return folded(std::filesystem::path(name).extension().native());
}

std::string installed_tool(std::initializer_list<std::string_view> names, std::string_view title,
                           std::string_view package) {
  for (const std::string_view name : names) {
    if (const auto path = on_search_path(name)) return *path;
  }
  throw Error(say("This file needs {}, which is not installed. On Debian or Ubuntu: sudo apt install {}",
                  "Este archivo necesita {}, que no está instalado. En Debian o Ubuntu: sudo apt install {}",
                  title, package));
}

}  // namespace recreo::grade
