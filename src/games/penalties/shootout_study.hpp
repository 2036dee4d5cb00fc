// `solve` and `simulate` for a shoot-out in which the keepers dive at random.
#pragma once

#include "games/sampling/comparison.hpp"

namespace recreo::penalties {

Findings solve_shootout(int kicks_each);
sampling::Experiment shootout_experiment(int kicks_each);

}  // namespace recreo::penalties
