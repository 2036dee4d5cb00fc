// The exact chances of a game. Kicks that the series does not fix go to a zone drawn at random.
#pragma once

#include <array>
#include <vector>

#include "games/penalties/rules.hpp"
#include "games/penalties/settings.hpp"

namespace recreo::penalties {

struct Goals {
  std::vector<double> chances;  // of 0, 1, … goals, up to the number of kicks
  double mean = 0;
};

struct Analysis {
  Goals total;
  std::array<Goals, sides.size()> by_side;
  double unique_most = 0;  // the chance that just one side has the most goals
  double unique_none = 0;  // that just one side has none
  double unique_both = 0;
};

Analysis analyse(const Series& series);

}  // namespace recreo::penalties
