#pragma once

#include <cstddef>

#include "games/penalties/settings.hpp"
#include "games/sampling/run.hpp"

namespace recreo::penalties {

// Indexes into Sample::counts. A side's goals are at goals_on_a_side + its number. Each of the three `one_`
// measures has two counts: the games in which it was false, and those in which it was true.
enum Measure : std::size_t {
  goals,
  goals_on_a_side,
  one_best = goals_on_a_side + 3,
  one_empty,
  one_of_each,
  measures
};

// Each kick is one draw of 36: a dive and, unless the series fixes it, a shot.
sampling::Simulator simulator(const Series& series);

}  // namespace recreo::penalties
