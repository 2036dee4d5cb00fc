// Keeps a program from the network and from the user's files, with bubblewrap.
#pragma once

#include "system/process/launch.hpp"

namespace recreo {

// Throws an Error that says what to do if bubblewrap is missing or this machine forbids it, or if `program`,
// an interpreter or compiler that is installed apart from the system, does not run in it.
void require_sandbox(const std::string& program = {});

// Whether it starts an interpreter or a compiler, and not a program in its own folder.
bool is_installed_tool(const Launch& launch);

// The command that runs `launch` in the sandbox.
std::vector<std::string> sandbox_command(const Launch& launch);

}  // namespace recreo
