// The exercises as the lab offers them.
#pragma once

#include "core/json.hpp"
#include "grade/exercises/exercise.hpp"

namespace recreo::lab {

// What a form or a link gave, under the English names. Throws BadInput for one that the exercise does not
// have.
Settings::Values given_to(const grade::Exercise& exercise, const Json& typed);
// With the lab's own limits.
Settings settings_of(const grade::Exercise& exercise, const Settings::Values& given);
// The same, with the definition that the request has for a teacher's own exercise.
Settings settings_in(const grade::Exercise& exercise, const Json& request);
// What the form's fields hold for them.
Settings::Values shown_in_form(const grade::Exercise& exercise, const Settings::Values& given);

Json catalogue_json();

// Without those that only the command line has.
Settings::Values in_fields(const grade::Exercise& exercise, Settings::Values values);

}  // namespace recreo::lab
