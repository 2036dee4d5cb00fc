// The lab's host: an interpreter in the checker's own worker. web/lab/worker/interpreter.ts is the other
// side.
#pragma once

#include "grade/languages/language.hpp"
#include "grade/running/connection.hpp"

namespace recreo::lab {

// Takes a line that the adapter wrote, and gives the reply if it needs one.
using Hear = std::function<std::optional<std::string>(std::string_view line)>;

// Carries an order out, and gives the time that the program took.
using Interpreter = std::function<grade::Seconds(const Json& order, const Hear& hear)>;

grade::Host lab_host(Interpreter interpreter);

// Why the lab cannot run the work at all, or nothing.
Text why_not_here(const grade::Submission& submission);
// Throws BadInput for work in a language that the lab lacks.
const grade::ProgrammingLanguage& language_in_lab(const grade::Submission& submission);

}  // namespace recreo::lab
