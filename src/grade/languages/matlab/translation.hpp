// Rewrites a MATLAB file so that it means the same in Octave. Every line keeps its number.
#pragma once

#include <map>

#include "grade/languages/matlab/structure.hpp"

namespace recreo::grade::matlab {

struct Rewriting {
  bool is_matlab = true;  // and not written for Octave
  // Double quotes make objects of a class `string`, through `recreo_string`. What Octave cannot do with an
  // object goes through `recreo_plain`, `recreo_items` and `recreo_item`.
  bool strings = false;
  std::map<std::string, std::string, std::less<>> renamed{};
};

// Whether it would make any string, other than a literal that is only printed or compared by strcmp.
bool makes_strings(std::string_view source);

std::string for_octave(std::string_view source, const Rewriting& rewriting);

}  // namespace recreo::grade::matlab
