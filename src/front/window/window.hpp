// A drawing in a desktop window. Use it on the main thread. It handles events only during wait_for_input.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <vector>

#include "core/keys.hpp"
#include "front/canvas/painter.hpp"
#include "front/window/display.hpp"
#include "front/window/footer.hpp"

namespace recreo {

struct WindowInput {
  enum class Kind {
    console,  // the console can be read, or a signal arrived
    keystroke,
    click,  // on a Target
    closed,
    timeout,
  };

  Kind kind = Kind::timeout;
  Keystroke stroke{};
  std::string answer{};  // the Target's
};

class Window {
 public:
  static constexpr std::chrono::milliseconds frame_time{16};

  // `fitted` has the drawing's shape, `wide` adds room for a panel of text, and `aside` is small and in a
  // corner.
  enum class Size { fitted, wide, aside, full_screen };

  // Null when there is no display.
  static std::unique_ptr<Window> open(const Drawing& drawing, Size size);

  explicit Window(SDL_Window* window) : window_(window) {}
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window() { close(); }

  // Sets the drawing's sprites moving. Does nothing once the window is closed.
  void show(const Drawing& drawing);
  void show(const Footer& footer);
  void close();
  [[nodiscard]] bool is_open() const { return window_ != nullptr && !display::is_lost(); }
  [[nodiscard]] std::chrono::milliseconds motion_left() const;

  // What the user meant by `event`, if it is this window's and meant anything.
  std::optional<WindowInput> handle(const SDL_Event& event);

  // Brings the screen up to date; false if it already was.
  bool refresh();
  [[nodiscard]] bool is_moving() const { return moving_; }

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] const Target* target_at(int x, int y) const;

  SDL_Window* window_;  // null once closed
  Drawing drawing_;
  Footer footer_;
  Surface background_;  // kept, so that a frame of animation costs only its sprites
  Clock::time_point shown_at_;
  Clock::time_point painted_at_;
  bool stale_ = true;
  bool moving_ = false;
};

// Repaints `windows` and handles their events until there is input. Null and closed ones are skipped. The
// descriptor and the timeout may each be -1, for none.
WindowInput wait_for_input(std::vector<Window*> windows, int console_descriptor, int timeout_ms);

}  // namespace recreo
