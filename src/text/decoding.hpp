// How bytes become text, for the command line, the page and the lab alike.
#pragma once

#include <string>
#include <string_view>

namespace recreo {

// Windows saves text in the first. Where Spanish is spoken, it names a zip's files in the second.
enum class CodePage { windows_1252, dos_850 };

// A file as an editor saved it (Unicode or Windows-1252), as UTF-8 with no BOM and with LF line ends.
std::string decoded(std::string_view bytes);

// The bytes themselves if they are UTF-8, and otherwise their letters in that code page.
std::string as_utf8(std::string_view bytes, CodePage code_page);

}  // namespace recreo
