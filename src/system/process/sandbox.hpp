// Keeps a program from the network and from the user's files, with bubblewrap.
#pragma once

#include "core/launch.hpp"

namespace recreo {

// Throws an Error that says what to do if bubblewrap is missing or this machine forbids it.
void require_sandbox();
// Also if `launch` starts an interpreter or a compiler that is installed apart from the system, and that
// fails its trial in the sandbox. Otherwise the student would get the blame.
void require_sandbox(const Launch& launch);

// The command that runs `launch` in the sandbox.
std::vector<std::string> sandbox_command(const Launch& launch);

}  // namespace recreo
