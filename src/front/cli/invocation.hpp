// One run of the program: what was asked for, and where its words go.
#pragma once

#include <string>
#include <vector>

#include "front/cli/command.hpp"
#include "front/play/user_interface.hpp"
#include "front/terminal/progress.hpp"

namespace recreo::cli {

struct Invocation {
  Language language = Language::english;
  const Command* command = nullptr;
  const Subject* subject = nullptr;
  Settings settings{};
  std::string exercise_file{};          // where one is named as the subject
  Settings::Values defaults{};          // from that file
  std::vector<std::string> operands{};  // after the subject
  std::vector<std::string> program{};   // after `--`

  [[nodiscard]] bool wants_json() const { return settings.has(flag::json); }
  // The exercise, as a command that a message shows must name it.
  [[nodiscard]] Text exercise_as_typed() const;
  [[nodiscard]] int threads() const;
  [[nodiscard]] play::Presentation presentation() const;
  [[nodiscard]] terminal::Printer out() const;
  [[nodiscard]] terminal::Printer errors() const;

  void print_json(const Json& json) const;
  void warn(const Text& warning) const;

  // Gives job(Work), with a progress bar if it takes long.
  template <class Job>
  auto with_progress(const Job& job) const {
    terminal::Progress progress(errors());
    return job(progress.work(threads()));
  }
};

// As a shell needs it, for a command that a message shows.
std::string as_typed(const std::string& value);

}  // namespace recreo::cli
