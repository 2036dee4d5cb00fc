// All that a language needs of a computer: a folder for a copy of the student's work, and its tools.
#pragma once

#include <functional>

#include "core/launch.hpp"
#include "grade/running/submission.hpp"

namespace recreo::grade {

// An interpreter or a compiler.
struct Tool {
  std::string_view title;
  std::string_view package;                // Debian's
  std::vector<std::string_view> commands;  // the first that is installed will do
};

// Failures throw Error.
class Workspace {
 public:
  // The folder, inside the working one, that holds what is not the student's.
  static constexpr std::string_view own_folder = ".recreo";

  virtual ~Workspace() = default;

  // Of the working folder. It is absolute, and has no links in it.
  [[nodiscard]] virtual std::string path() const = 0;
  virtual void write(const std::string& place, std::string_view content) = 0;
  // The tool's path. The Error says how to install it.
  [[nodiscard]] virtual std::string tool(const Tool& tool) const = 0;
  // In the working folder, and in the sandbox unless that is turned off.
  [[nodiscard]] virtual Launch launch(std::vector<std::string> command) const = 0;
  // Runs a compiler, and passes each line that it prints to `read` until that gives false. True if it ends
  // well.
  virtual bool build(std::vector<std::string> command, const std::function<bool(std::string_view)>& read) = 0;

  // The main file's folder becomes the working one.
  void copy(const Submission& submission);
  // Both give the absolute path of a file in `own_folder`.
  [[nodiscard]] std::string own(std::string_view name) const;
  std::string write_own(std::string_view name, std::string_view content);
};

}  // namespace recreo::grade
