#pragma once

#include <string_view>
#include <vector>

#include "games/snakes/rules.hpp"

namespace recreo::snakes {

// Jumps as they are typed, "1:38,16:6", or as they are pasted from a program: "snakes = {16: 6, 47: 26}" or
// "[(1, 38), (16, 6)]". Throws BadInput.
std::vector<Jump> parse_jumps(std::string_view text);

}  // namespace recreo::snakes
