// Writes lines that scroll, to stdout or stderr.
#pragma once

#include <string_view>

#include "front/terminal/output_device.hpp"
#include "front/terminal/panel.hpp"
#include "scene/report.hpp"

namespace recreo::terminal {

// A failed write to stdout throws Error. A failed write to stderr is ignored.
class Printer {
 public:
  Printer(int descriptor, Language language, bool plain)
      : descriptor_(descriptor), device_(device_at(descriptor, language, plain)) {}

  [[nodiscard]] const OutputDevice& device() const { return device_; }

  void print(const Panel& panel) const;
  void print(const Report& report) const;
  void print(const Text& line, Style style = {}) const;
  void write(std::string_view bytes) const;  // as they are

 private:
  int descriptor_;
  OutputDevice device_;
};

}  // namespace recreo::terminal
