// What a student typed or pasted into Moodle's editor, which the download has as a web page.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace recreo::grade {

struct TypedProgram {
  std::string extension;  // of its language, which Recreo may not run
  std::string code;       // line for line, but that the sentences before and after it are left blank
};

// Nothing for prose. Throws BadInput, which calls the file `name`, for too long a text.
std::optional<TypedProgram> program_typed_in(std::string_view html, std::string_view name);

}  // namespace recreo::grade
