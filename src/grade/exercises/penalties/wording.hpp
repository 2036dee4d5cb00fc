// What the words of a report speak of. They only choose between readings that its values allow.
#pragma once

#include "grade/comparing/lines.hpp"

namespace recreo::grade::penalties_exam {

// In the order of Side.
std::optional<int> side_named(const OutputLine& line, std::size_t place);
// 0 for goals and 1 for misses.
std::optional<int> outcome_named(const OutputLine& line, std::size_t place);

}  // namespace recreo::grade::penalties_exam
