#pragma once

#include "front/cli/command.hpp"
#include "scene/report.hpp"

namespace recreo::cli {

Text about_recreo();
Text usage_of(const Command& command);
Text flag_of(const Setting& setting);     // "--rows M"
Text meaning_of(const Setting& setting);  // "rows (1 to 100; default 8)"

// For the menu's command, the help of the whole program. A `subject` leaves out the other subjects' flags.
Report help_of(const Command& command, const Subject* subject);

}  // namespace recreo::cli
