// The checker serves every draw, so only their origins show whether chance would really play a part.
#pragma once

#include "grade/comparing/checklist.hpp"
#include "grade/comparing/driver.hpp"

namespace recreo::grade {

// Fails the check if the exercise's own draws would repeat within a game.
void fail_if_seeded_again(const std::string& name, const std::vector<const Played*>& games,
                          Checklist& checklist);

// Fails the check if every game would open with the same draw.
void fail_if_always_the_same(const std::string& name, const std::vector<const Trace*>& games,
                             Checklist& checklist);

}  // namespace recreo::grade
