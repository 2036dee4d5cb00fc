// Whether a statement asks for each of its model's results. A teacher's solution often prints more.
#pragma once

#include "grade/exercises/own/definition.hpp"

namespace recreo::grade::own {

// For each result of the readings. It is false only if the statement lists as many things to show as there
// are results, has this one's whole label in such a list, or is too short to say what to show.
std::vector<bool> may_be_unasked(const Definition& definition);

}  // namespace recreo::grade::own
