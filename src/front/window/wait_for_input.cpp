#include <SDL.h>
#include <poll.h>

#include <array>

#include "front/window/window.hpp"
#include "system/interrupt.hpp"

namespace recreo {
namespace {

// Fetches events until one of them means something, or none is left.
std::optional<WindowInput> next_input(const std::vector<Window*>& windows) {
  if (windows.empty()) return std::nullopt;
  SDL_Event event;
  while (!display::is_lost() && SDL_PollEvent(&event) != 0) {
    for (Window* window : windows) {
      std::optional<WindowInput> input = window->handle(event);
      if (input && input->kind == WindowInput::Kind::closed) window->close();
      if (input) return input;
    }
  }
  return display::is_lost() ? std::optional(WindowInput{WindowInput::Kind::closed}) : std::nullopt;
}

// Repaints the windows, and gives the milliseconds until they need it again. -1 is until the next event.
int milliseconds_to_wait(const std::vector<Window*>& windows) {
  constexpr int polling_ms = 40;
  int wait = windows.empty() || display::descriptor() >= 0 ? -1 : polling_ms;
  for (Window* window : windows) {
    // Painting can read events off the connection, where poll would no longer see them.
    if (window->refresh()) wait = 0;
    if (window->is_moving() && wait != 0) wait = Window::frame_time.count();
  }
  return wait;
}

}  // namespace

WindowInput wait_for_input(std::vector<Window*> windows, int console_descriptor, int timeout_ms) {
  using Clock = std::chrono::steady_clock;
  std::erase_if(windows, [](const Window* window) { return window == nullptr || !window->is_open(); });
  const Clock::time_point deadline = Clock::now() + std::chrono::milliseconds(timeout_ms);
  while (interruption() == 0) {
    if (const std::optional<WindowInput> input = next_input(windows)) return *input;
    int wait = milliseconds_to_wait(windows);
    const int left =
        std::max<int>(0, std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count());
    if (timeout_ms >= 0) wait = wait < 0 ? left : std::min(wait, left);
    std::array sources{pollfd{console_descriptor, POLLIN, 0},
                       pollfd{windows.empty() ? -1 : display::descriptor(), POLLIN, 0}};
    if (::poll(sources.data(), sources.size(), wait) < 0 || sources[0].revents != 0) break;
    if (timeout_ms >= 0 && left == 0) return {WindowInput::Kind::timeout};
  }
  return {WindowInput::Kind::console};
}

}  // namespace recreo
