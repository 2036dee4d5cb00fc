#pragma once

#include "games/penalties/rules.hpp"
#include "text/text.hpp"

namespace recreo::penalties {

Text name_of(Side side);  // "left", "izquierda"
Text describe(int zone);  // "3 (top left)"
Text counted_goals(int goals);
Text counted_kicks(int kicks);

}  // namespace recreo::penalties
