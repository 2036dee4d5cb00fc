#pragma once

#include <chrono>

#include "core/work.hpp"
#include "front/terminal/printer.hpp"

namespace recreo::terminal {

// Long work shows a bar on stderr, if that is a terminal, and stops on Ctrl-C. The destructor erases the bar.
class Progress {
 public:
  explicit Progress(const Printer& errors) : errors_(errors) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  Work work(int threads);

 private:
  using Clock = std::chrono::steady_clock;

  void show(double share);

  Printer errors_;
  Clock::time_point started_ = Clock::now();
  Clock::time_point next_ = started_ + std::chrono::milliseconds(400);  // quick work shows nothing
  bool shown_ = false;
};

}  // namespace recreo::terminal
