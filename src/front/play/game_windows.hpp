// The game's window and the chart's. Both show the console's prompt and accept the same typing, because a new
// window takes the keyboard's focus.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "front/terminal/line_editor.hpp"
#include "front/window/window.hpp"

namespace recreo::play {

using terminal::Input;

class GameWindows {
 public:
  explicit GameWindows(bool full_screen) : full_screen_(full_screen) {}

  // Opens the game's window the first time. False if there is no display.
  bool show(const Drawing& drawing);
  void show_chart(const Drawing& drawing);

  // Of the game's window, which stays closed once the player closes it.
  [[nodiscard]] bool is_open() const { return game_ && game_->is_open(); }
  [[nodiscard]] bool was_closed() const { return game_ && !game_->is_open(); }
  [[nodiscard]] std::chrono::milliseconds motion_left() const;

  // Messages pile up until the next wait() shows them. The first one after that replaces them.
  void tell(const std::string& message, bool warns);
  void set_status(std::vector<std::string> status) { footer_.status = std::move(status); }
  void forget_messages() { footer_.message.clear(); }
  void prompt(std::string question, bool secret) {
    question_ = std::move(question);
    secret_ = secret;
  }
  void answered();

  // Gives nothing when the time is up, the console can be read, or a line is still being typed.
  std::optional<Input> wait(std::chrono::milliseconds time);

 private:
  bool full_screen_;
  std::unique_ptr<Window> game_;
  std::unique_ptr<Window> chart_;
  Footer footer_;
  bool message_was_shown_ = false;
  std::string question_;
  bool secret_ = false;
  terminal::LineEditor editor_;
};

}  // namespace recreo::play
