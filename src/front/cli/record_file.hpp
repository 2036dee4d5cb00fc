// The file of a class's record, which several commands may use at once.
#pragma once

#include <functional>

#include "grade/classroom/record.hpp"

namespace recreo::cli {

// Throws BadInput, which names the file, if there is none or it is no record.
grade::Record read_record(const std::string& path);

// Applies `change` to the record as it is now, saves that, and gives it. A missing file is a record with no
// exercise. If anything throws, the file stays as it was.
grade::Record update_record(const std::string& path, const std::function<void(grade::Record&)>& change);

// For a change that has no meaning without an earlier record.
void require_existing(const grade::Record& record, const std::string& path);

}  // namespace recreo::cli
