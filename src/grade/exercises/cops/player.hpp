// Plays one game of Cops and Robber with a program, following it by its pictures.
#pragma once

#include "grade/comparing/driver.hpp"
#include "grade/exercises/cops/dialogue.hpp"

namespace recreo::grade::cops_exam {

// An opening whose first random numbers come from the whole range, as in a real game.
Opening uncrowded_opening(GameSize size, int number);

class CopsPlayer {
 public:
  CopsPlayer(Student& student, Keyboard keyboard, Seed draws)
      : driver(student, std::move(keyboard)), seed(draws) {}

  // With no plan, it stops at the first question of the game.
  PlayedGame play(const Opening& opening, const MovePlan& plan = {});

  Driver driver;
  Conventions conventions;
  Seed seed;                     // of the random numbers that the program is served
  SizeGiver size_giver{{}, {}};  // of the last game
};

}  // namespace recreo::grade::cops_exam
