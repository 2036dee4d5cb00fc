#include "grade/exercises/cops/game.hpp"

#include <algorithm>

namespace recreo::grade::cops_exam {

std::optional<std::size_t> last_picture_in(const Trace& trace, std::size_t end) {
  for (std::size_t place = std::min(end, trace.events.size()); place-- > 0;) {
    if (trace.at<Matrix>(place) != nullptr) return place;
  }
  return std::nullopt;
}

std::optional<std::size_t> Game::last_picture(std::size_t end) const { return last_picture_in(trace, end); }

std::optional<int> Game::catcher() const {
  if (!should_end || turns.back().orders.kind != Orders::Kind::move) return std::nullopt;
  return cops::caught_by(turns.back().midway());
}

}  // namespace recreo::grade::cops_exam
