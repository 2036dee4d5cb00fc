// Plays one game of Cops and Robber with a program, following it by its pictures.
#pragma once

#include "grade/exercises/cops/dialogue.hpp"

namespace recreo::grade::cops_exam {

// One whose draws are spread over their whole range.
Opening uncrowded_opening(Size size, int number);

class Driver {
 public:
  Driver(Student& student, Keyboard keyboard, Seed seed)
      : conventions{std::move(keyboard)}, student_(student), seed_(seed) {}

  // With no plan, it stops at the first question of the game.
  Game play(const Opening& opening, const Plan& plan = {});

  // One that answers as this one has learnt to, and serves other draws.
  [[nodiscard]] Driver with_seed(Seed seed) const {
    Driver other = *this;
    other.seed_ = seed;
    return other;
  }

  // Of the last game.
  [[nodiscard]] const SizeGiver& size_giver() const { return giver_; }

  Conventions conventions;

 private:
  Student& student_;
  Seed seed_;
  SizeGiver giver_{{}, {}};
};

}  // namespace recreo::grade::cops_exam
