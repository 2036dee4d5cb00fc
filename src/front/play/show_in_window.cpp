#include "front/play/show_in_window.hpp"

#include <unistd.h>

#include "front/play/user_interface.hpp"
#include "system/interrupt.hpp"

namespace recreo::play {

void show_in_window(const Drawing& drawing, const Printer& errors) {
  const std::unique_ptr<Window> window = Window::open(drawing, Window::Size::fitted);
  if (!window) return errors.print(no_display());
  const Text way_out = say("Close the window, or press Enter.", "Cierra la ventana o pulsa Enter.");
  errors.print(way_out);
  window->show(Footer{way_out.in(errors.device().language)});
  int console = STDIN_FILENO;
  while (window->is_open() && interruption() == 0) {
    const WindowInput input = wait_for_input({window.get()}, console, -1);
    const auto is = [&](const Keystroke& stroke) { return input.stroke == stroke; };
    if (is(Key::enter) || is(Key::escape) || is("q")) return;
    if (input.kind != WindowInput::Kind::console || console < 0 || interruption() != 0) continue;
    char byte = 0;
    // With no console to listen to, the window stays until it is closed.
    if (::read(console, &byte, 1) != 1) console = -1;
    if (byte == '\n') return;
  }
}

}  // namespace recreo::play
