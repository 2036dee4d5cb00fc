// Where a six throws again, what a turn is worth from a square depends on what it is worth from the square
// that a six leads to. Those equations are solved here, with nothing cut short.
#pragma once

#include <vector>

#include "games/snakes/markov/chain.hpp"

namespace recreo::snakes {

class Sixes {
 public:
  explicit Sixes(const Chain& chain);

  // Replaces the values v with the x for which x(square) = v(square) + x(after a six) / 6. Both are 0 at the
  // goal.
  template <class Value>
  void follow(std::vector<Value>& values) const {
    for (const std::vector<int>& circle : circles_) {
      Value sum{};
      double chance = 1;
      for (const int square : circle) {
        sum = sum + values[square] * chance;
        chance *= one_face;
      }
      values[circle.front()] = sum * (1 / (1 - chance));
    }
    for (const auto [from, to] : others_) values[from] = values[from] + values[to] * one_face;
  }

 private:
  std::vector<std::vector<int>> circles_;  // squares that sixes lead round and round
  std::vector<Jump> others_;               // every other six, each listed after the one from where it lands
};

}  // namespace recreo::snakes
