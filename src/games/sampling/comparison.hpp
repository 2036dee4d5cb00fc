// Exact distributions as charts, and a simulation's findings beside the exact answers.
#pragma once

#include <string>
#include <vector>

#include "games/findings.hpp"
#include "games/game.hpp"
#include "games/sampling/run.hpp"
#include "games/sampling/statistics.hpp"

namespace recreo::sampling {

// What is counted in each game, and how that is distributed.
struct Quantity {
  Text title;
  Text unit;  // "Throws"
  Distribution exact;
};

// The values that are likely enough to see, in few enough bars to draw. Nothing if they are too great.
std::optional<Chart> exact_chart(const Quantity& quantity);

struct Comparison {
  enum class Kind { mean, share };

  std::string key;  // in the JSON
  Text name;
  Kind kind = Kind::mean;
  Estimate estimate;
  std::optional<double> exact;  // nothing on a board too slow to solve
};

// What a game makes of a sample.
struct Summary {
  Json json;  // the keys that only this game reports
  std::vector<Comparison> comparisons;
};

struct Experiment {
  std::string game;
  Text setup;
  Simulator simulator;
  Quantity quantity;  // what the first of the simulator's counts count
  std::function<Summary(const Sample&)> summary;
};

// Plays the games. If `work` asks to stop, the findings are those of the games played until then.
Findings run_experiment(const Experiment& experiment, const Plan& plan, const Work& work,
                        const Watcher& watch);

template <Findings (*simulate)(const Settings&, const Work&, const Watcher&)>
Study study_of() {
  return {.settings = {games_setting},
          .run = [](const Settings& settings, const Work& work) { return simulate(settings, work, {}); },
          .watch = simulate};
}

}  // namespace recreo::sampling
