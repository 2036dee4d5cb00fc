// MATLAB's Live Scripts (.mlx).
#pragma once

#include <string>
#include <string_view>

namespace recreo::grade {

// From the XML of its document. It has only the lines that the Live Editor numbers, so no text and no
// examples. Throws BadInput, which calls the file `name`.
std::string code_of_live_script(std::string_view xml, std::string_view name);

}  // namespace recreo::grade
