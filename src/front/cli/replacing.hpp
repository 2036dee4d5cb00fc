// The one rule for every output: it replaces only a file that Recreo itself wrote, or one with nothing in it.
#pragma once

#include <string>
#include <string_view>

namespace recreo::cli {

bool holds_work(const std::string& path);

// For a spreadsheet, which has no room for a seal: its checksum is kept beside the history.
void remember_as_own(std::string_view bytes);

// Throws BadInput on behalf of the flag `key` if `path` holds somebody's work.
void refuse_to_replace_work(const std::string& path, const std::string& key);

}  // namespace recreo::cli
