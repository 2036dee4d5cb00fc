#pragma once

#include "grade/languages/language.hpp"

namespace recreo::grade {

ProgrammingLanguage c_language();

}  // namespace recreo::grade
