// The only user of ncurses, which owns the keys, resizing, Ctrl-Z and putting the terminal back.
#pragma once

#include <memory>
#include <optional>

#include "core/keys.hpp"
#include "front/terminal/output_device.hpp"
#include "front/terminal/panel.hpp"

struct screen;

namespace recreo::terminal {

class CursesTerminal {
 public:
  // Null if the terminal is unknown or cannot place its cursor.
  static std::unique_ptr<CursesTerminal> open(const OutputDevice& device);

  CursesTerminal(::screen* screen, const OutputDevice& device);
  CursesTerminal(const CursesTerminal&) = delete;
  CursesTerminal& operator=(const CursesTerminal&) = delete;
  ~CursesTerminal();

  [[nodiscard]] OutputDevice device() const;  // as it is now
  [[nodiscard]] static int height();
  void paint(const Panel& panel, int cursor_row, int cursor_col) const;

  // Never waits. Ctrl-D comes as the text `end_of_input`.
  static std::optional<Keystroke> next_key();
  static bool has_hung_up();
  static constexpr const char* end_of_input = "\x04";

 private:
  ::screen* screen_;
  OutputDevice device_;
};

}  // namespace recreo::terminal
