#pragma once

#include <string>
#include <string_view>

namespace recreo {

// A file as an editor saved it (UTF-8, UTF-16 or Windows-1252), as UTF-8 with no BOM and with LF line ends.
std::string decoded(std::string_view bytes);

// A file's name as UTF-8, with the accents that macOS keeps apart joined to their letters.
std::string decoded_name(std::string_view bytes, const char* code_page = "windows-1252");

}  // namespace recreo
