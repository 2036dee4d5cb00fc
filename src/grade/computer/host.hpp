// The command line's host: each program runs as a process, in a temporary folder and in the sandbox.
#pragma once

#include "grade/running/connection.hpp"

namespace recreo::grade {

// The connections of both hosts throw Interrupted once `go_on` is false.

// Work in none of the languages is taken for an executable.
Host computer_host(std::function<bool()> go_on = {});

// Runs `command` in place of any work, with the user's own rights.
Host command_host(std::vector<std::string> command, std::function<bool()> go_on = {});

// Throws BadInput, with what to do instead.
void require_executable(const std::string& path);

}  // namespace recreo::grade
