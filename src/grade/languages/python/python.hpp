#pragma once

#include "grade/languages/language.hpp"

namespace recreo::grade {

ProgrammingLanguage python_language();

}  // namespace recreo::grade
