// The interpreter in the checker's own worker. web/lab/worker/interpreter.ts is the other side.
#pragma once

#include <functional>
#include <optional>

#include "core/json.hpp"
#include "grade/running/allowance.hpp"
#include "grade/running/submission.hpp"

namespace recreo::lab {

// Takes a line that the adapter wrote, and gives the reply if it needs one.
using Hear = std::function<std::optional<std::string>(std::string_view line)>;

// Carries an order out, and gives the time that the program took.
using Interpreter = std::function<grade::Seconds(const Json& order, const Hear& hear)>;

enum class Tongue { python, matlab, other };
Tongue tongue_of(std::string_view file);

// Where a file lies in the program's working folder, which is that of the main file.
std::string place_of(const grade::Submission& submission, const std::string& file);

// Why the lab cannot run the work at all, or nothing.
Text why_not_here(const grade::Submission& submission);

// From the words with which an adapter gave up, as the end of a sentence.
Text what_is_lacking(Tongue tongue, const std::string& words);

}  // namespace recreo::lab
