// A student's robber as an opponent in a game.
#pragma once

#include "front/cli/invocation.hpp"

namespace recreo::cli {

// What the program is allowed.
std::vector<Setting> own_robber_flags();

// The invocation's settings, able to run the file that `--robber` names. They refer to the invocation.
Settings with_own_robber(const Invocation& invocation);

}  // namespace recreo::cli
