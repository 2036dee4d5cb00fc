// A teacher's own exercise, between its file or record and the lab.
#pragma once

#include "core/json.hpp"
#include "grade/classroom/record.hpp"
#include "grade/exercises/exercise.hpp"

namespace recreo::lab {

bool is_own(const grade::Exercise& exercise);

// These give a FiledExercise of web/lab/protocol.ts, and throw BadInput for one that cannot be set up.
Json exercise_in_file(std::string_view text);
Json exercise_of(const grade::Record& record);

// With the weights and the highest mark as its defaults. Throws BadInput for a setting that is wrong.
std::string exercise_file(const Settings& settings);

// As grade::require_exercise, but it also tells one teacher's exercise from another.
void require_same_exercise(const grade::Record& arriving, const grade::Record& open);

// The request's entries, as --inputs takes them.
std::string inputs_in(const Json& request);

}  // namespace recreo::lab
