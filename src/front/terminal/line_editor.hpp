// Turns keystrokes into answers, for the terminal and the window alike.
#pragma once

#include <optional>

#include "core/keys.hpp"

namespace recreo::terminal {

struct Input {
  enum class Kind {
    line,
    key,    // an arrow, Home or End
    click,  // in a window, on something that answers `text`
    end,    // of the input, or Ctrl-C
  };

  Kind kind = Kind::end;
  std::string text{};
  Key key{};
};

class LineEditor {
 public:
  // Nothing while the line is still being typed.
  std::optional<Input> take(const Keystroke& stroke);
  [[nodiscard]] const std::string& typed() const { return typed_; }
  // What goes on the screen: for a secret, a star for each letter.
  [[nodiscard]] std::string shown(bool secret) const;

 private:
  std::string typed_;
};

}  // namespace recreo::terminal
