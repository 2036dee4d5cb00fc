// Reads a program's output. Pure: any bytes at all may come in.
#pragma once

#include "grade/exams/attempt.hpp"

namespace recreo::grade {

// Takes the first line off `output`. Gives nothing, and takes nothing, while that line may yet be completed.
// An adapter writes `KIND LINE WORDS`, where KIND is `value` or the name of a Fault, so that the diagnosis
// can be given in the user's language. Any other program's line is its answer.
std::optional<Event> take_event(std::string_view& output, bool from_adapter);

}  // namespace recreo::grade
