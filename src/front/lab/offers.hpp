// The exercises as the lab offers them.
#pragma once

#include "core/json.hpp"
#include "grade/exercises/exercise.hpp"

namespace recreo::lab {

struct Offering {
  const grade::Exercise* exercise;
  std::vector<Setting> settings;  // with the common ones, and a label for each
};

// Throws BadInput for a key that is none of theirs.
const Offering& offering_of(const std::string& key);

// What a form or a link gave, under the English names. Throws BadInput for one that the exercise does not
// have.
Settings::Values given_to(const Offering& offering, const Json& typed);
// With the lab's own limits.
Settings settings_of(const Offering& offering, const Settings::Values& given);
// What the form's fields hold for them.
Settings::Values shown_in_form(const Offering& offering, const Settings::Values& given);

Json catalogue_json();

}  // namespace recreo::lab
