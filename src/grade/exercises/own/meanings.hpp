// Which of a result's words each of a program's lines stands for, such as "wins" for "You beat the house".
#pragma once

#include "grade/exercises/own/candidates.hpp"

namespace recreo::grade::own {

// For each variant of the row, and last for a game with none of them. It is the reading most in the program's
// favour, so that evidence against it holds against all.
std::vector<int> meanings_of(const Row& row, const Season& season, const Expected& expected);

}  // namespace recreo::grade::own
