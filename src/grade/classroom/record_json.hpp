// A record as one file, which docs/formats.md describes, and as the parts in which a browser keeps it.
#pragma once

#include "grade/classroom/record.hpp"

namespace recreo::grade {

constexpr int record_version = 1;

// Throws Error past the limit of a record's size.
std::string record_text(const Record& record);
// Throws BadInput for text that is no record, or is a damaged or a newer one.
Record parse_record(std::string_view text);

// Throws BadInput if it is the record of another exercise.
void require_exercise(const Record& record, const std::string& exercise);

// Each part is one line of JSON. A student's have different writers: whoever adds work, checks it or decides.
enum class Part { work, runs, decision };
std::string heading_text(const Record& record);  // all but the students
std::string part_text(const Entry& entry, Part part);
// These throw as parse_record does.
void read_heading(std::string_view text, Record& record);
void read_part(std::string_view text, Part part, Entry& entry);

}  // namespace recreo::grade
