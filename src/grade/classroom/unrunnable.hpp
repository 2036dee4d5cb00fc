// What a file is, where a student hands in something that Recreo does not run.
#pragma once

#include <string_view>

#include "text/text.hpp"

namespace recreo::grade {

// Whether it is a program in a language such as Java.
bool is_in_other_language(std::string_view path);

bool is_picture(std::string_view path);

// Such as `"A.java" is a Java program, which Recreo does not run.` Empty for a file of no known kind.
Text why_not_run(std::string_view path);

}  // namespace recreo::grade
