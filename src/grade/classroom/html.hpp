// A report as a page that needs no other file, and prints well.
#pragma once

#include "scene/report.hpp"

namespace recreo::grade {

// `report` begins with a heading, which is the page's title.
std::string html_of(const Report& report, Language language);

}  // namespace recreo::grade
