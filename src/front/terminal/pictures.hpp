// Pictures and reports in characters, as large as `room` allows.
#pragma once

#include "front/terminal/output_device.hpp"
#include "front/terminal/panel.hpp"
#include "scene/report.hpp"

namespace recreo::terminal {

// These two leave out the title. A grid that does not fit shows the part around its focus.
Panel grid_panel(const Grid& grid, Size room, const OutputDevice& device);
Panel chart_panel(const Chart& chart, Size room, const OutputDevice& device);

bool fits_whole(const Grid& grid, Size room, const OutputDevice& device);

Panel picture_panel(const Picture& picture, Size room, const OutputDevice& device);
const Text& title_of(const Picture& picture);

// These are for lines that scroll, where only the width is given.
Panel printed_picture(const Picture& picture, OutputDevice device);
Panel report_panel(const Report& report, const OutputDevice& device);

}  // namespace recreo::terminal
