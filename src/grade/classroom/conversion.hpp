// Notebooks, Live Scripts and Moodle's online text become plain code where they come in.
#pragma once

#include "core/error.hpp"
#include "core/unpacked.hpp"

namespace recreo::grade {

// For a file whose ReadMode is `glance`, `markup` or `live_script`. Of the first kind only code is kept, and
// a checksum, which shows when a document is handed in anew. Online text with a program in it is renamed, as
// in `onlinetext.py`. Throws BadInput if the file is damaged, or if its code is past the limit of a source
// file.
Unpacked converted(const std::string& path, std::string_view bytes);

// For the readers of those files, which stop as soon as they have too much.
void require_source_size(std::size_t bytes, std::string_view name);

}  // namespace recreo::grade
