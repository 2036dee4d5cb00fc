#pragma once

#include <string>
#include <variant>

namespace recreo {

enum class Key { up, down, left, right, home, end, enter, backspace, escape };

// One of those keys, or the text that any other types.
using Keystroke = std::variant<std::string, Key>;

}  // namespace recreo
