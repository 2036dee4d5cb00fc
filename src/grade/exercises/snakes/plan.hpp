// Chooses dice so that the length of a game tells what one rule does. One player races, over plain squares
// but for those that are on trial, and ends in small steps, so that a few squares more or less change the
// count of throws.
#pragma once

#include "grade/comparing/chance.hpp"
#include "grade/exercises/snakes/theory.hpp"

namespace recreo::grade::snakes_exam {

// The quickest win that touches no special square.
Script quick_script(const Theory& theory, int first, int racer);

// Every special square for every player, every way to finish, and some games of pure chance. There are
// `coins` players who may begin, and each of `suspects` is tried several times over.
std::vector<Script> scripts_for(const Theory& theory, int coins, const std::vector<int>& suspects,
                                Chance& chance);

// The fewest faces that land a player on `square`, touching no other special square if that can be done.
std::vector<int> way_to(const Theory& theory, int player, int square);

}  // namespace recreo::grade::snakes_exam
