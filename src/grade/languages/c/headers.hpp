// The headers that a student may include, and what stands in for those that only Windows has.
#pragma once

#include "grade/languages/c/code.hpp"
#include "grade/languages/workspace.hpp"

namespace recreo::grade::building {

// Writes our headers, and gives their folder.
std::string write_headers(Workspace& workspace);

// The source of the functions of our headers that a program with these names may need.
std::string stand_ins_for(const Vocabulary& program);

// Of granted.h, and of windows.h.
const Vocabulary& granted_names();
const Vocabulary& windows_names();

// These take a name in lower case. The first gives the standard header or the one of ours that serves for it,
// or nothing.
std::string_view header_for(std::string_view name);
bool is_standard_header(std::string_view name);
// The header that this one is a misspelling of, or nothing.
std::string_view header_meant_by(std::string_view name);

}  // namespace recreo::grade::building
