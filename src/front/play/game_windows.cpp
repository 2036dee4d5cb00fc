#include "front/play/game_windows.hpp"

#include <unistd.h>

#include <utility>

namespace recreo::play {

using std::chrono::milliseconds;

bool GameWindows::show(const Drawing& drawing) {
  if (game_) {
    game_->show(drawing);
  } else {
    game_ = Window::open(drawing, full_screen_ ? Window::Size::full_screen : Window::Size::wide);
  }
  return game_ != nullptr;
}

void GameWindows::show_chart(const Drawing& drawing) {
  if (!is_open()) return;
  if (full_screen_) return game_->show(drawing);  // it would hide a second window
  chart_ = Window::open(drawing, Window::Size::aside);
}

milliseconds GameWindows::motion_left() const { return game_ ? game_->motion_left() : milliseconds(0); }

void GameWindows::tell(const std::string& message, bool warns) {
  // When many turns pass with no wait, the older messages are dropped.
  constexpr std::size_t longest = 300;
  if (std::exchange(message_was_shown_, false) || footer_.message.size() > longest) footer_.message.clear();
  footer_.message += " " + message;
  footer_.warns = warns;
}

void GameWindows::answered() {
  question_.clear();
  editor_ = {};
  message_was_shown_ = true;
}

std::optional<Input> GameWindows::wait(milliseconds time) {
  footer_.prompt = question_ + editor_.shown(secret_);
  message_was_shown_ = true;
  if (game_) game_->show(footer_);
  // The chart opens with the keyboard's focus, so it needs the prompt too.
  if (chart_) chart_->show(Footer{.prompt = footer_.prompt});
  const WindowInput event =
      wait_for_input({game_.get(), chart_.get()}, STDIN_FILENO, static_cast<int>(time.count()));
  if (event.kind == WindowInput::Kind::click) return Input{Input::Kind::click, event.answer};
  return event.kind == WindowInput::Kind::keystroke ? editor_.take(event.stroke) : std::nullopt;
}

}  // namespace recreo::play
