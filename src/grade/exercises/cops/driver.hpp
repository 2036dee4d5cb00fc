// Plays one game of Cops and Robber with a program, following it by its pictures.
#pragma once

#include "grade/exercises/cops/dialogue.hpp"

namespace recreo::grade::cops_exam {

// An opening whose first random numbers come from the whole range, as in a real game.
Opening uncrowded_opening(GameSize size, int number);

class CopsDriver {
 public:
  CopsDriver(Student& student, Keyboard keyboard, Seed draws)
      : conventions{std::move(keyboard)}, seed(draws), student_(student) {}

  // With no plan, it stops at the first question of the game.
  PlayedGame play(const Opening& opening, const MovePlan& plan = {});

  Conventions conventions;
  Seed seed;                     // of the random numbers that the program is served
  SizeGiver size_giver{{}, {}};  // of the last game

 private:
  Student& student_;
};

}  // namespace recreo::grade::cops_exam
