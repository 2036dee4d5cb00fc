// The positions that a robber is asked: no walls, no two pieces on one cell, and at least one legal move.
#pragma once

#include "core/dice.hpp"
#include "games/cops/rules.hpp"
#include "grade/running/task.hpp"

namespace recreo::grade::robber {

std::int64_t count_positions(const cops::Rules& rules);

// Deals every position once, in a seeded order, so the first N are a sample. It keeps no list, which for a
// large board would take more memory than the table of answers.
class Deck {
 public:
  Deck(cops::Rules rules, Seed seed);

  // At most count_positions() times.
  cops::Position next();

 private:
  [[nodiscard]] std::uint64_t shuffled(std::uint64_t number) const;

  cops::Rules rules_;
  Seed seed_;
  cops::Placements placements_;
  std::uint64_t side_;  // the square root of their number, rounded up
  std::uint64_t dealt_ = 0;
};

Arguments arguments_of(const cops::Rules& rules, const cops::Position& position);

}  // namespace recreo::grade::robber
