// The computer's robbers.
#pragma once

#include "core/dice.hpp"
#include "games/cops/perfect.hpp"

namespace recreo::cops {

enum class Level { perfect, lookahead, greedy, random };

// The same arguments give the same move on every platform. Only the perfect robber needs `oracle`.
Direction robber_move(Level level, const Rules& rules, const Oracle& oracle, const State& state, Seed seed);

}  // namespace recreo::cops
