// A board file's values as they were written, in TOML or in JSON.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/text.hpp"

namespace recreo::snakes {

struct WrittenValue {
  enum class Form { single, list, map };

  Form form = Form::single;
  std::string text{};  // of a single value. A number is the same in quotation marks and without them.
  std::vector<WrittenValue> items{};
  std::string key{};     // within a map
  std::size_t line = 0;  // from 1, where it is known

  // Throws BadInput that names the line.
  [[noreturn]] void refuse(const Text& reason) const;
};

// Throws BadInput for what is neither TOML nor JSON.
WrittenValue parse_written(std::string_view text);

}  // namespace recreo::snakes
