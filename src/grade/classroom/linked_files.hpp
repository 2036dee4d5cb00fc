// Which files of C or C++ make one program, where they lie among others.
#pragma once

#include "grade/classroom/candidates.hpp"

namespace recreo::grade {

// Whether it includes a file of its author's, or declares a function that it does not define.
bool may_need_others(const Preview& program);

// Those of `helpers` that the program includes, the sources that include the same headers, those that define
// a function which it declares, and so on for each of them.
std::vector<const Preview*> linked_with(const Preview& program, const std::vector<const Preview*>& helpers);

}  // namespace recreo::grade
