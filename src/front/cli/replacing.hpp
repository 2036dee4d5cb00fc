// The one rule for every output: it replaces only a file that Recreo itself wrote, or one with nothing in it.
#pragma once

#include <string>

namespace recreo::cli {

// Throws BadInput on behalf of the flag `key` if `path` holds somebody's work.
void refuse_to_replace_work(const std::string& path, const std::string& key);

}  // namespace recreo::cli
