// A game as it was played.
#pragma once

#include <span>

#include "games/cops/rules.hpp"
#include "games/game.hpp"

namespace recreo::cops {

// A game may begin with the table and be resumed where that does not fit. The moves that the computer then
// makes are marked, so that they are never reported as perfect play.
struct Move {
  Direction way = Direction::wait;
  bool without_table = false;
};

struct Moment : State {
  bool without_table = false;  // true once any move was made without it
};

using Line = std::span<const Step<Moment, Move>>;

}  // namespace recreo::cops
