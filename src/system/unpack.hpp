// Reads a folder or an archive into memory, with the archives within it. No link within is followed.
#pragma once

#include <filesystem>
#include <vector>

#include "core/unpacked.hpp"

namespace recreo {

// Every path begins with the name of `path` itself, which may also be a single file. A file within that
// cannot be read is listed with a `refusal`. Throws BadInput if `path` itself cannot be read, and Interrupted
// after Ctrl-C.
std::vector<Unpacked> unpack(const std::filesystem::path& path, ReadModeOf mode_of, Converter convert,
                             const std::vector<std::filesystem::path>& left_out = {});

}  // namespace recreo
