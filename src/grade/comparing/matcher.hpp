// Finds which of a program's draws and questions are the exercise's own, by what they change.
#pragma once

#include "grade/comparing/driver.hpp"

namespace recreo::grade {

// Whether the draws with that key change anything that lasts: how long the game is, or a number at its end. A
// random remark does not, nor the faces of a die that is shown rolling. `plan` must give the same game each
// time.
bool sways(Driver& driver, const Plan& plan, const std::string& key);

// Fills in the driver's roles from `trials`, which were played while every draw counted as the exercise's
// own. Its own are those that still come in the second half of a game, and sway it. `plan_of` gives a trial's
// plan.
void match_draws(Driver& driver, const std::vector<Played>& trials,
                 const std::function<Plan(std::size_t trial)>& plan_of);

}  // namespace recreo::grade
