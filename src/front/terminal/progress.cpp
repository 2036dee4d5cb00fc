#include "front/terminal/progress.hpp"

#include <algorithm>
#include <cmath>

#include "system/interrupt.hpp"
#include "text/phrases.hpp"
#include "text/strings.hpp"

namespace recreo::terminal {
namespace {

constexpr const char* clear_line = "\r\033[K";

Text time_left(double seconds) {
  const Text amount = seconds < 100        ? say("{} s", "{} s", std::lround(std::ceil(seconds)))
                      : seconds < 100 * 60 ? say("{} min", "{} min", std::lround(seconds / 60))
                                           : say("{} h", "{} h", decimal(seconds / 3600, 1));
  return say("about {} left", "tiempo restante: {}", amount);
}

}  // namespace

Progress::~Progress() {
  if (shown_) errors_.write(clear_line);
}

Work Progress::work(int threads) {
  return {threads, [this](double share) {
            if (errors_.device().moves_cursor && Clock::now() >= next_) show(std::clamp(share, 0.0, 1.0));
            return interruption() == 0;
          }};
}

void Progress::show(double share) {
  constexpr std::size_t length = 24;
  const Clock::time_point now = Clock::now();
  const double spent = std::chrono::duration<double>(now - started_).count();
  const bool can_foresee = share >= 0.05 || (share > 0 && spent >= 3);  // the first moments mislead
  const auto done = static_cast<std::size_t>(share * length);
  const Text words = joined({percent(share, 0), can_foresee ? time_left(spent * (1 - share) / share) : Text{},
                             say("Ctrl-C stops", "Ctrl-C detiene")},
                            " · ");
  const OutputDevice& device = errors_.device();
  const std::u32string line = std::u32string(done, U'█') + std::u32string(length - done, U'─') + U' ' +
                              code_points(words.in(device.language));
  errors_.write(clear_line + encoded(utf8(line.substr(0, device.columns - 1)), device));
  next_ = now + std::chrono::milliseconds(100);
  shown_ = true;
}

}  // namespace recreo::terminal
