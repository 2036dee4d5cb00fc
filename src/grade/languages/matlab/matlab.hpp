#pragma once

#include "grade/languages/language.hpp"

namespace recreo::grade {

ProgrammingLanguage matlab_language();

}  // namespace recreo::grade
