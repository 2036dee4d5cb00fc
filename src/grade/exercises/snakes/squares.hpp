// Finds the players' squares among a program's numbers: those that grow with the die.
#pragma once

#include "grade/comparing/quantities.hpp"
#include "grade/exercises/snakes/race.hpp"

namespace recreo::grade::snakes_exam {

// One step of a program's game. Most draw once and move once, but some draw for a whole round before anybody
// moves, add two dice, or move everybody by one.
struct Form {
  int draws = 1;
  int throws = 1;

  [[nodiscard]] StepsOf steps() const;
  // What the step's `number`th throw shows, given the face of each draw.
  [[nodiscard]] int face(const Played& game, std::size_t step, int number,
                         const std::function<int(const Draw&)>& face_of) const;
};

// One for each player who was seen to move, in the order of their names.
std::vector<Quantity> squares_among(std::vector<Quantity> numbers, const std::vector<const Game*>& games,
                                    const Course& course, Form form);

// Their names are numbered or lettered, as `j1` and `j2` are.
bool are_siblings(const Quantity& a, const Quantity& b);

}  // namespace recreo::grade::snakes_exam
