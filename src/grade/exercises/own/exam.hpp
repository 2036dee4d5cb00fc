// A teacher's own exercise. Its one rule is `definition_setting`, so a record or the lab holds it like any
// other.
#pragma once

#include "grade/exercises/exercise.hpp"
#include "grade/exercises/own/definition.hpp"

namespace recreo::grade::own {

Exercise exercise();

}  // namespace recreo::grade::own
