// The computer's cops.
#pragma once

#include "games/cops/perfect.hpp"

namespace recreo::cops {

// Perfect play where `oracle` has a catch to force. Where it has none, or is empty, the cops still close in.
Direction cop_move(const Rules& rules, const Oracle& oracle, const State& state);

}  // namespace recreo::cops
