// A report in a record, with its pictures as data.
#pragma once

#include "grade/exercises/stored.hpp"
#include "scene/report.hpp"

namespace recreo::grade::stored {

Json write(Stored, const Report& report);
// A picture that could not be drawn is left out.
void read(Stored, const Json& json, const char* key, Report& report);

}  // namespace recreo::grade::stored
