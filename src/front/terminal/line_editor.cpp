#include "front/terminal/line_editor.hpp"

#include <utility>

#include "core/limits.hpp"
#include "text/strings.hpp"

namespace recreo::terminal {

std::optional<Input> LineEditor::take(const Keystroke& stroke) {
  const Key* const key = std::get_if<Key>(&stroke);
  if (key == nullptr) {
    if (typed_.size() <= limits::typed_line_bytes) typed_ += std::get<std::string>(stroke);
    return std::nullopt;
  }
  const std::string line = std::exchange(typed_, *key == Key::backspace ? without_last_letter(typed_) : "");
  if (*key == Key::backspace || *key == Key::escape) return std::nullopt;
  return *key == Key::enter ? Input{Input::Kind::line, line} : Input{Input::Kind::key, {}, *key};
}

std::string LineEditor::shown(bool secret) const {
  return secret ? std::string(code_points(typed_).size(), '*') : printable(typed_);
}

}  // namespace recreo::terminal
