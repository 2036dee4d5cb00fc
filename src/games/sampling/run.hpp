// Plays many games in seeded blocks, on any number of threads.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "core/work.hpp"
#include "games/sampling/dice_stream.hpp"
#include "games/sampling/plan.hpp"
#include "games/sampling/statistics.hpp"

namespace recreo::sampling {

struct Sample {
  Plan plan;
  std::int64_t games = 0;      // fewer than planned if the run was stopped, or is still going
  std::vector<Counts> counts;  // one for each thing that the game measures
  double seconds = 0;
};

// How one kind of game is played.
struct Simulator {
  double draws_per_game = 1;  // roughly; sets the size of a block
  // Plays that many games. Several threads call it at once.
  std::function<std::vector<Counts>(DiceStream& dice, int games)> play;
};

// A block is always finished once begun, so stopping early does not favour short games: the sample equals
// that of a plan with fewer games. `watch` is called with Work::progress, and may ask for the sample so far.
using SampleWatcher = std::function<void(const std::function<Sample()>& so_far)>;
Sample run(const Simulator& simulator, const Plan& plan, const Work& work, const SampleWatcher& watch = {});

}  // namespace recreo::sampling
