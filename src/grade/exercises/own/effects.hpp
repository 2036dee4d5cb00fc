// Which values of a draw have the same effect, such as the three faces that make a hare jump. Two programs
// may give one effect to different faces, and still play the same game once those are exchanged.
#pragma once

#include <functional>

#include "grade/comparing/driver.hpp"
#include "grade/exercises/own/definition.hpp"

namespace recreo::grade::own {

// One quantile for a few of the draws that a game makes in one place.
struct Loading {
  double quantile = 0;
  std::size_t first = 0;
  std::size_t last = 0;

  [[nodiscard]] bool covers(std::size_t number) const { return first <= number && number < last; }
};

// A game to try it in: how often the place draws there, and a way to play it.
struct Testbed {
  std::size_t draws;
  std::function<Played(const Loading&)> play;
};

// Of a draw with `count` values, in order. It is empty where all have one effect, or there are many.
std::vector<Stretch> effects_of(std::int64_t count, const std::vector<Testbed>& games);

std::vector<double> chances_of(const std::vector<Stretch>& stretches);

// Takes each quantile of one list to one of the other. It keeps them even, whatever the lists hold.
struct Exchange {
  std::vector<Stretch> from;
  std::vector<Stretch> to;

  [[nodiscard]] double of(double quantile) const;
};

// The few ways to pair effects that are about as likely. It is empty if there is none.
std::vector<Exchange> exchanges_between(const std::vector<Stretch>& from, const std::vector<Stretch>& to);

}  // namespace recreo::grade::own
