#pragma once

#include "text/decoding.hpp"

namespace recreo {

// A file's name as UTF-8, with the accents that macOS keeps apart joined to their letters.
std::string decoded_name(std::string_view bytes, CodePage code_page = CodePage::windows_1252);

}  // namespace recreo
