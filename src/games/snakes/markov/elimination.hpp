// Gaussian elimination of a chain's squares in the manner of Grassmann, Taksar and Heyman. A pivot is the sum
// of the ways out of a square, not 1 minus the ways to stay. With nothing subtracted, the answers keep their
// precision even where a game takes 10^100 throws and an ordinary solver would give noise.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/work.hpp"
#include "games/snakes/markov/chain.hpp"

namespace recreo::snakes {

class Elimination {
 public:
  struct Edge {
    int square = 0;
    double weight = 0;  // in faces of the die
  };

  // A square, as it was linked to those that remained when it was removed.
  struct Pivot {
    int square = 0;
    double leaving = 0;
    std::vector<Edge> out;
    std::vector<Edge> in;
  };

  // Nothing if that would take more than about `most_effort` updates of an edge. Throws Interrupted.
  static std::optional<Elimination> of(const Chain& chain, std::int64_t most_effort, const Work& work);

  // From each square, the expected sum of `costs` over the squares that a player will throw from.
  [[nodiscard]] std::vector<double> expected_sums(std::vector<double> costs) const;
  // The expected throws from each square, in a game from the start.
  [[nodiscard]] std::vector<double> visits(const Chain& chain) const;

 private:
  std::vector<Pivot> pivots_;
};

}  // namespace recreo::snakes
