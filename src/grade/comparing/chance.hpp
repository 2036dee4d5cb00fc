// The random choices that an exam makes, which follow from its seed.
#pragma once

#include "core/dice.hpp"

namespace recreo::grade {

class Chance {
 public:
  // Each `stream` gives other values.
  Chance(Seed seed, std::uint32_t stream) : seed_(seed), next_(std::uint64_t{stream} << 32) {}

  int below(std::size_t bound) { return static_cast<int>(draw(seed_, Purpose::grading, next_++, bound)); }
  double quantile() { return (below(steps) + 0.5) / steps; }
  template <class Item>
  Item one_of(const std::vector<Item>& items) {
    return items[below(items.size())];
  }

 private:
  static constexpr int steps = 1 << 20;

  Seed seed_;
  std::uint64_t next_;
};

// A quantile in the `sixth`th sixth, from 0: near its lower edge, in its middle, or near its upper edge. The
// edges expose a rounded draw, whose first and last values come half as often.
constexpr double quantile_in(int sixth, int part) { return (sixth + 0.08 + 0.42 * part) / 6; }

}  // namespace recreo::grade
