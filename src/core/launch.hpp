#pragma once

#include <string>
#include <vector>

namespace recreo {

struct Launch {
  std::vector<std::string> command;  // the first word is a path: nothing is searched for, and no shell runs
  std::string folder{};              // empty for the current one
  std::vector<std::string> environment{};  // NAME=VALUE, on top of the user's
  // It talks on descriptors 3 and 4, has no keyboard, and all that it prints counts as stderr.
  bool side_channel = false;
  // It has no network, writes only in `folder`, and sees no other files than the system's and its own
  // installation's. Of the user's environment it gets only what finds programs and sets the locale.
  bool sandboxed = false;
  // Its stderr is merged into its output. That suits a compiler, whose first error matters most: of stderr,
  // only the end is kept.
  bool errors_as_output = false;
  // Arguments that test whether the interpreter or compiler runs in the sandbox. It must exit with 0.
  std::vector<std::string> trial{"--version"};
};

}  // namespace recreo
