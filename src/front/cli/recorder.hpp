// Appends a game's moves to its file as they are made.
#pragma once

#include <string>

#include "front/cli/saves.hpp"
#include "system/files.hpp"

namespace recreo::cli {

// In UTC, as a saved game's header has it.
std::string date_now();

class Recorder {
 public:
  Recorder() = default;  // saves nothing
  static Recorder into_history();
  // Throws BadInput if the file exists.
  static Recorder into_new_file(const std::string& path);
  // Appends to the file of a resumed game. Throws Error if another process is playing it.
  static Recorder after(const Save& save);

  // Gives a warning the one time that saving fails, after which play goes on unsaved.
  Text record(Match& match);

  // Empty unless the whole game so far is in a file.
  [[nodiscard]] std::string saved_path() const { return file_ ? path_ : ""; }

 private:
  enum class Destination { nowhere, history, new_file, open_file };

  explicit Recorder(Destination destination, std::string path = {})
      : destination_(destination), path_(std::move(path)) {}

  bool create_in_history(const About& about);
  bool write(const About& about);
  Text give_up(const Text& reason);

  Destination destination_ = Destination::nowhere;
  std::string path_;
  Descriptor file_;
  std::string unwritten_;
  std::size_t size_ = 0;
  Text failure_;  // why saving is impossible, if that is known before the first move
};

}  // namespace recreo::cli
