// A shoot-out. Two teams kick in turn, so many times each, and stop as soon as one cannot be caught up. If
// they end level, they go on in pairs of kicks until one scores and the other misses. Teams count from 0.
#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "games/penalties/rules.hpp"

namespace recreo::penalties {

using Teams = std::array<Score, 2>;

// Nothing until it is decided.
inline std::optional<int> winner(const Teams& teams, int kicks_each) {
  const int due = std::max(kicks_each, teams[0].turns);
  for (const int team : {0, 1}) {
    const Score& other = teams[1 - team];
    if (teams[team].goals() > other.goals() + due - other.turns) return team;
  }
  return std::nullopt;
}

}  // namespace recreo::penalties
