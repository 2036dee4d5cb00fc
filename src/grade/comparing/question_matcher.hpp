// Finds which of a program's questions are the exercise's own, by what the answers change. Their words only
// give the first guess, and settle a tie.
#pragma once

#include "grade/comparing/driver.hpp"

namespace recreo::grade {

// Whether a program prints anything else for `other`, a plan that differs only in its answers from that of
// `game`.
bool heeds(Driver& driver, const Played& game, const Plan& other);

// Sets the driver's misleading questions, and teaches its keyboard the rest. `fit` rates a game of `plan`
// from 0 to `best_fit`, by how well the number of its own questions suits the exercise. Gives that game.
Played match_questions(Driver& driver, const Plan& plan, const Plan& other,
                       const std::function<int(const Played&)>& fit, int best_fit);

}  // namespace recreo::grade
