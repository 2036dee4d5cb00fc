#pragma once

#include <string>
#include <string_view>

namespace recreo {

// A file as an editor saved it (UTF-8, UTF-16 or Windows-1252), as UTF-8 with no BOM and with LF line ends.
std::string decoded(std::string_view bytes);

}  // namespace recreo
