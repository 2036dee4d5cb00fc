#pragma once

#include <cmath>
#include <cstdint>

namespace recreo::grade {

// How many optimal moves a robber would make by choosing among the legal ones at random.
struct RandomPlay {
  std::int64_t choices = 0;
  double expected = 0;
  double variance = 0;

  void add(double chance) {
    ++choices;
    expected += chance;
    variance += chance * (1 - chance);
  }
  // By three standard deviations, which a random robber manages once in about 700 exams.
  [[nodiscard]] bool is_clearly_beaten_by(double optimal) const {
    return optimal - expected > 3 * std::sqrt(variance);
  }
};

}  // namespace recreo::grade
