// From the files that a teacher drops on the lab to a list of students.
#pragma once

#include "grade/classroom/roll.hpp"

namespace recreo::lab {

// As the command line would read it. One that cannot be read has that as its refusal.
Unpacked file_from(const std::string& path, std::string_view bytes);

// Each folder or zip is read by itself, as each argument of the command line is.
grade::Roll roll_of_all(std::vector<Unpacked> files, const grade::WantedProgram& wanted);

// In any language.
bool has_program(const grade::HandIn& work);

}  // namespace recreo::lab
