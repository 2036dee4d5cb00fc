// How surely two programs differ in a result. Each `chance` bounds how often two that follow the same rules
// would differ as much, with every test and every later look at more games allowed for.
#pragma once

#include <cmath>
#include <vector>

namespace recreo::grade {

// A check may use both kinds of evidence, and must wrongly fail under once in 10,000 times.
constexpr double beyond_doubt = 5e-5;
constexpr int most_looks = 4;

// All that a value may have been, given how it was printed. Doubt always counts for the program.
struct Span {
  double low = -INFINITY;
  double high = INFINITY;

  [[nodiscard]] bool meets(const Span& other) const { return low <= other.high && other.low <= high; }
  [[nodiscard]] bool is_within(const Span& other) const { return other.low <= low && high <= other.high; }
  [[nodiscard]] bool is_known() const { return std::isfinite(low) && std::isfinite(high); }
  [[nodiscard]] double middle() const { return (low + high) / 2; }
};

enum class Scale { words, whole, decimal };

// One game that both programs played with the same draws.
struct Pair {
  Span expected;
  Span got;
  bool is_chosen = false;  // for being rare, so it can speak for the program but not against it
};

// A correct program that reads its draws in another way is as often above the model as below it.
struct Imbalance {
  double chance = 1;
  double deviations = 0;  // from the balance, in standard ones
  int one_way = 0;        // how many games differ, if all do so in one direction
};

Imbalance imbalance_of(const std::vector<Pair>& pairs, Scale scale);

// The games of both programs with one set of answers, each with draws of its own.
struct Samples {
  std::vector<Span> expected;
  std::vector<Span> got;
};

struct Difference {
  double chance = 1;
  std::size_t samples = 0;  // those in which it shows most
  Span values{};            // which come too often there, or too seldom
};

Difference difference_of(const std::vector<Samples>& all, Scale scale);

// Of `total` things, `marked` are so, and `taken` are drawn.
struct Urn {
  int total;
  int marked;
  int taken;
};

// The chance that all the urns together give at least so many marked things.
double chance_of_at_least(int count, const std::vector<Urn>& urns);

}  // namespace recreo::grade
