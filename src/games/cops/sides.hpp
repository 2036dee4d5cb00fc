#pragma once

#include "games/cops/rules.hpp"

namespace recreo::cops {

// The sides that people play. The computer plays the rest.
enum class Sides { cops, robber, both, nobody };

constexpr bool person_plays(Sides sides, Mover mover) {
  return sides == Sides::both || sides == (mover == Mover::robber ? Sides::robber : Sides::cops);
}

}  // namespace recreo::cops
