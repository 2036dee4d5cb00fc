// The rules of a small board in a few bytes, for vector instructions that move many players at once.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "games/snakes/rules.hpp"

namespace recreo::snakes {

struct alignas(16) Sixteen : std::array<std::int8_t, 16> {};

// Whoever has won is still above `wins_above` after any further throws.
struct SmallBoard {
  // A vector instruction looks up in sixteen bytes, so a jump is kept at its square modulo 16. Jumps that
  // want the same place go in different layers. A bounce counts as a jump from beyond the goal.
  struct Layer {
    Sixteen from{};  // 0 where there is none
    Sixteen to{};
  };
  static constexpr std::size_t most_layers = 4;

  // Nothing if the squares do not fit in a byte, or the jumps in the layers.
  static std::optional<SmallBoard> of(const Rules& rules);

  std::int8_t start = 0;
  std::int8_t wins_above = 0;
  std::int8_t stays_above = 0;  // a throw that would go further leaves the player in place
  std::vector<Layer> layers{1};
};

}  // namespace recreo::snakes
