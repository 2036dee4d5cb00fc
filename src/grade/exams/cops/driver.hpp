// Plays one game of Cops and Robber with a program, following it by its pictures.
#pragma once

#include "grade/exams/cops/dialogue.hpp"

namespace recreo::grade::cops_exam {

class Driver {
 public:
  Driver(Student& student, Keyboard keyboard, Seed seed)
      : manners{std::move(keyboard)}, student_(student), seed_(seed) {}

  // With no plan, it stops at the first question of the game.
  Game play(const Opening& opening, const Plan& plan = {});

  // Of the last game.
  [[nodiscard]] const SizeGiver& size_giver() const { return giver_; }

  Manners manners;

 private:
  Student& student_;
  Seed seed_;
  SizeGiver giver_{{}, {}};
};

}  // namespace recreo::grade::cops_exam
