// A copy of a student's work, in which their program runs as it would in their own folder.
#pragma once

#include "grade/running/submission.hpp"
#include "system/process/launch.hpp"
#include "system/temporary_folder.hpp"

namespace recreo::grade {

class Scratch {
 public:
  // The folder, inside the working one, that holds what is not the student's.
  static constexpr std::string_view own_folder = ".recreo";

  // The main file's folder becomes the working one. Failures throw Error.
  explicit Scratch(const Submission& submission);

  [[nodiscard]] const std::filesystem::path& path() const { return folder_.path(); }
  // Where one of the submission's files is, below the working folder.
  [[nodiscard]] std::string place_of(const std::string& name) const;

  void write(const std::string& place, std::string_view content) const { folder_.write(place, content); }
  // Gives the file's absolute path.
  std::string write_own(std::string_view name, std::string_view content) const;
  [[nodiscard]] std::string own(std::string_view name) const { return path() / own_folder / name; }

  [[nodiscard]] Launch launch(std::vector<std::string> command, bool sandboxed) const;

 private:
  TemporaryFolder folder_;
  std::string main_folder_;  // with its final slash
};

// In lower case, with its dot.
std::string extension_of(std::string_view name);

// The path of the first of `names` that is installed. Throws Error that says how to install `package`.
std::string installed_tool(std::initializer_list<std::string_view> names, std::string_view title,
                           std::string_view package);

}  // namespace recreo::grade
