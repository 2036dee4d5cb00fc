// Finds the `end` that a MATLAB file lacks, or has too many.
#pragma once

#include "grade/languages/matlab/slips.hpp"

namespace recreo::grade::matlab {

// The count of ends is certain. Which block is meant is a guess, from the indentation.
std::optional<Slip> unmatched_end(std::string_view source, const Tokens& tokens);

}  // namespace recreo::grade::matlab
