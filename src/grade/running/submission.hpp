// What one student handed in.
#pragma once

#include <string>
#include <vector>

#include "text/paths.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::grade {

struct SubmittedFile {
  std::string name;     // below the student's own folder, with `/` between its parts
  std::string content;  // UTF-8 for source code, and the bytes as they came for anything else
};

struct Submission {
  std::vector<SubmittedFile> files;  // the one to run comes first, and then its helpers and data

  [[nodiscard]] const SubmittedFile& main() const { return files.front(); }

  // Where one of the files lies in the program's working folder, which is that of the main file.
  [[nodiscard]] std::string place_of(const std::string& name) const {
    const std::string_view home = folder_of(main().name);
    return name.starts_with(home) ? name.substr(home.size()) : name;
  }

  // Trimmed, and counted from 1. It is empty if there is no such line.
  [[nodiscard]] std::string_view line_at(std::string_view name, int number) const {
    for (const SubmittedFile& file : files) {
      if (file.name != name || number < 1) continue;
      const std::vector<std::string_view> lines = split(file.content, "\n");
      if (number <= std::ssize(lines)) return trimmed(lines[number - 1]);
    }
    return {};
  }

  // Says so if the file to run has nothing in it.
  [[nodiscard]] Text emptiness() const {
    return trimmed(main().content).empty() ? say("{} is empty.", "{} está vacío.", quote(main().name))
                                           : Text{};
  }
};

}  // namespace recreo::grade
