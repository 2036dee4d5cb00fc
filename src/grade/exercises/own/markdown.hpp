// A statement in plain text or Markdown, as the blocks that a Report has. It makes no markup, so a teacher's
// text stays text. Debian has no library for this that also builds for the browser.
#pragma once

#include "scene/report.hpp"

namespace recreo::grade::own {

// Without its # signs and its emphasis.
std::string heading_in(std::string_view line);

Report report_of_markdown(std::string_view text);

// Whether a line starts with a bullet or a list's number.
bool begins_item(std::string_view line);

}  // namespace recreo::grade::own
