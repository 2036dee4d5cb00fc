// Where a game is shown and answered: a full screen, or lines that scroll.
#pragma once

#include <memory>
#include <optional>

#include "front/terminal/line_editor.hpp"
#include "front/terminal/panel.hpp"
#include "front/terminal/printer.hpp"
#include "scene/report.hpp"

namespace recreo::terminal {

struct Screen {
  Panel banner{};  // an ornament, for a full screen with room to spare
  std::optional<Picture> picture{};
  std::vector<Text> status{};
  Report report{};
  Report brief{};  // stands in for the report on a full screen too small for it
};

class Console {
 public:
  virtual ~Console() = default;

  [[nodiscard]] virtual bool is_full_screen() const = 0;

  virtual void show(Screen screen) = 0;
  virtual void tell(const Text& message, Style style) = 0;
  virtual void forget_messages() = 0;
  virtual void prompt(const Text& question, bool secret) = 0;  // a secret answer is not shown

  // Never waits: call it again when stdin can be read.
  virtual std::optional<Input> read() = 0;
  // Ends the prompt. `typed` is false for an answer that came from somewhere else.
  virtual void answered(const Input& input, bool typed) = 0;
};

std::unique_ptr<Console> line_console(const Printer& printer, bool pictures);

// Null where the terminal cannot do it.
std::unique_ptr<Console> screen_console(const OutputDevice& device);

}  // namespace recreo::terminal
