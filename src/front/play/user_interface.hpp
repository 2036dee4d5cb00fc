// The console and the windows beside it, shown and asked as one.
#pragma once

#include <chrono>
#include <functional>
#include <memory>

#include "front/play/game_windows.hpp"
#include "front/terminal/console.hpp"

namespace recreo::play {

using terminal::Printer;
using terminal::Screen;
using terminal::Style;
namespace styles = terminal::styles;

// How the user asked for things to be shown.
struct Presentation {
  Language language = Language::english;
  bool plain = false;
  bool json = false;  // stdout is taken, so everything goes to stderr
  bool window = false;
  bool full_window = false;
};

// Whether stdin and stdout are both terminals.
bool is_interactive();

Text no_display();
bool asks_to_leave(const Input& input);

class UserInterface {
 public:
  using Drawer = std::function<Drawing(Language)>;

  explicit UserInterface(const Presentation& presentation);

  [[nodiscard]] Language language() const { return presentation_.language; }
  [[nodiscard]] bool is_full_screen() const { return console_->is_full_screen(); }
  // Whether each picture replaces the one before (full screen or window), so that moves need a pause to be
  // seen.
  [[nodiscard]] bool is_animated() const;
  [[nodiscard]] std::chrono::milliseconds motion_left() const { return windows_.motion_left(); }

  // The window shows what `drawer` draws, and without one stays as it is.
  void show(Screen screen, const Drawer& drawer = {});
  // Shows a grid in the street look, with each piece walking from where it was last shown.
  void show_street(Screen screen);
  void show_in_second_window(const Picture& picture);
  void tell(const std::vector<Text>& messages, Style style = {});
  void warn(const Text& warning);  // on stderr, unless the full screen hides that
  void begin_game();               // clears what the previous game left
  void forget_messages();

  Input ask(const Text& question, bool secret = false);
  // Anything but a yes is a no.
  bool confirm(const Text& question);
  // Ends early at any input, which it gives.
  std::optional<Input> pause(std::chrono::milliseconds time);
  // Keeps an input that came early for the next question.
  void put_back(Input input) { early_ = std::move(input); }

 private:
  struct Answer {
    Input input;
    bool typed = true;
  };

  void walk_trail(const Screen& screen);
  std::optional<Answer> wait(std::optional<std::chrono::milliseconds> time);

  Presentation presentation_;
  std::unique_ptr<terminal::Console> console_;
  GameWindows windows_;
  std::vector<Piece> last_seen_;
  std::optional<Input> early_;
};

}  // namespace recreo::play
