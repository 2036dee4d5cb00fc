// Turns the games that were played into races, by following the players' squares from draw to draw.
#pragma once

#include "grade/exercises/snakes/dice.hpp"
#include "grade/exercises/snakes/squares.hpp"

namespace recreo::grade::snakes_exam {

struct Reading {
  const snakes::Rules* rules = nullptr;
  Form form{};
  std::vector<Quantity> squares{};  // by player. With none, the races are only what the rules give.
  Dice dice{};
  std::vector<Race> races{};  // one for each game
  double errors = 1;          // for each throw: moves, turns, starts and ends that break the rules

  bool keeps_turns = true;

  [[nodiscard]] bool is_right(const Throw& one) const {
    const int to = landing(*rules, one.from, one.face).to;
    return one.to == to || (rules->has_won(one.to) && rules->has_won(to));
  }
  // A player whose square was seen, or the games' lengths, bear it out.
  [[nodiscard]] bool is_sound() const { return !squares.empty() || errors == 0; }
};

// The one that leaves the fewest errors, among the readings of the rules and the forms of a step.
Reading read_games(const std::vector<const Game*>& games, const Course& course);

// The races that the rules give for the games' dice. Its errors are in the games' lengths alone.
Reading read_by_rules(const std::vector<const Game*>& games, const Course& course, const snakes::Rules& rules,
                      Form form = {}, const Dice& dice = {});

}  // namespace recreo::grade::snakes_exam
