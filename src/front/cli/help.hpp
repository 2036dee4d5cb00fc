#pragma once

#include "front/cli/command.hpp"
#include "scene/report.hpp"

namespace recreo::cli {

Text about_recreo();
Text usage_of(const Command& command);
Text flag_of(const Setting& setting);     // with what stands for its value
Text meaning_of(const Setting& setting);  // with its values and its default

// For the menu's command, the help of the whole program. `game`, if given, leaves out the other games.
Report help_of(const Command& command, const Subject* subject);

}  // namespace recreo::cli
