// An output may replace only an empty file, or one that Recreo wrote and nobody has edited since.
#pragma once

#include <string>
#include <string_view>

namespace recreo::cli {

bool may_be_users_work(const std::string& path);

// Records that Recreo wrote these bytes. It is for CSV files, which have no comments to hold a seal.
void remember_as_own(std::string_view bytes);

// Throws a BadInput that names the flag `key` if `path` may be somebody's work.
void refuse_to_replace_work(const std::string& path, const std::string& key);

}  // namespace recreo::cli
