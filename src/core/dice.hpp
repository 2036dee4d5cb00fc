// Seeded draws. A draw depends only on the seed, its purpose and its number, so a resumed game draws what
// the unbroken one would have. Saved seeds and shared links rely on these values: they must never change.
#pragma once

#include <cstdint>
#include <vector>

namespace recreo {

using Seed = std::uint32_t;

enum class Purpose : std::uint32_t {
  start = 1,
  coin = 2,
  die = 3,
  dive = 4,
  robber = 5,
  grading = 6,
  simulation = 7,
  kick = 8,
  guess = 9
};

// Exactly uniform over 0 .. bound-1.
std::uint64_t draw(Seed seed, Purpose purpose, std::uint64_t number, std::uint64_t bound);

// From 1 to 6: the value that `fixed` gives for this number or, once those run out, the seed's.
int roll(const std::vector<int>& fixed, Seed seed, Purpose purpose, std::size_t number);

}  // namespace recreo
