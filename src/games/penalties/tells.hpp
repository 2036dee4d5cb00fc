// The habits that stand out in a person's choices, for the report.
#pragma once

#include <string>
#include <vector>

#include "games/penalties/habits.hpp"
#include "text/text.hpp"

namespace recreo::penalties {

struct Tell {
  std::string habit;  // its sort, for the JSON
  Text text;          // "After a goal you changed side"
  int times = 0;
  int out_of = 0;
  double by_chance = 0;  // the mean of `times` for random choices
  bool clear = false;    // random choices give a clear tell in fewer than one game in twenty
};

// Up to three of different sorts, the strongest first: the clear ones or, failing those, any that lean one
// way.
std::vector<Tell> tells_in(const std::vector<Pick>& picks);

}  // namespace recreo::penalties
