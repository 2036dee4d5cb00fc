// Finds how to give a program M, N and P, whether it heeds them, and how to read its pictures.
#pragma once

#include "grade/exercises/cops/driver.hpp"
#include "grade/exercises/cops/evidence.hpp"

namespace recreo::grade::cops_exam {

// Decides `size`, and gives the set-ups that the program can play, which may be none. Throws CannotCheck if
// it shows no board.
std::vector<Size> find_setups(Driver& driver, Size asked, Evidence& evidence);

}  // namespace recreo::grade::cops_exam
