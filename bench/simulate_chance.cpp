// The simulators against the plain rules of the tests, and the exact analysis of the largest boards. The
// counter `times_plain` is the ratio of games per second.
#include <benchmark/benchmark.h>

#include <string>

#include "games/findings.hpp"
#include "games/penalties/game.hpp"
#include "games/snakes/boards.hpp"
#include "games/snakes/game.hpp"
#include "reference/plain_chance.hpp"
#include "timing.hpp"

namespace recreo {
namespace {

// The whole study is timed, with its exact analysis and its report. `play_plainly` plays a fiftieth as many.
void compare(benchmark::State& state, const Study& study, Settings settings, int games,
             const auto& play_plainly) {
  constexpr int share = 50;
  settings.set("games", std::to_string(games));
  settings.set("seed", "1");
  std::mt19937_64 random(1);
  const double plain = share * bench::seconds_of([&] { play_plainly(games / share, random); });
  const Work work{static_cast<int>(state.range(0))};
  const double fast =
      bench::mean_seconds(state, [&] { benchmark::DoNotOptimize(study.run(settings, work)); });
  state.counters["games_per_second"] = games / fast;
  state.counters["times_plain"] = plain / fast;
}

void simulate_snakes(benchmark::State& state, const Settings::Values& values, int games) {
  const Settings settings(values);
  const snakes::Rules rules(snakes::board_from(settings));
  compare(state, snakes::simulate_study(), settings, games, [&](int count, std::mt19937_64& random) {
    benchmark::DoNotOptimize(
        reference::race_plainly(rules, settings.number(snakes::setting::players), count, random));
  });
}

void simulate_penalties(benchmark::State& state) {
  compare(state, penalties::simulate_study(), {}, 50'000'000, [](int count, std::mt19937_64& random) {
    for (int game = 0; game < count; ++game) benchmark::DoNotOptimize(reference::kick_plainly({}, random));
  });
}

// 10,000 squares. Every `gap`-th has a jump, to a square scattered over the whole board.
void solve_snakes(benchmark::State& state) {
  constexpr int squares = 10'000;
  const auto gap = static_cast<int>(state.range(0));
  std::mt19937 random(1);
  std::string jumps;
  for (int from = gap; from < squares; from += gap) {
    jumps += std::to_string(from) + ":" + std::to_string(1 + random() % (squares - 1)) + ",";
  }
  const Settings settings({{"squares", std::to_string(squares)}, {"jumps", jumps}});
  for ([[maybe_unused]] auto step : state) benchmark::DoNotOptimize(snakes::solve_study().run(settings, {}));
}

using Values = Settings::Values;
using bench::on_one_and_all_cores;

BENCHMARK_CAPTURE(simulate_snakes, classic_alone, (Values{{"board", "classic"}, {"players", "1"}}),
                  50'000'000)
    ->Apply(on_one_and_all_cores);
BENCHMARK_CAPTURE(simulate_snakes, usual, Values{}, 50'000'000)->Apply(on_one_and_all_cores);
BENCHMARK_CAPTURE(simulate_snakes, squares_10000, (Values{{"squares", "10000"}}), 300'000)
    ->Apply(on_one_and_all_cores);
BENCHMARK(simulate_penalties)->Apply(on_one_and_all_cores);
BENCHMARK(solve_snakes)
    ->ArgName("gap")
    ->Arg(10'000)
    ->Arg(500)
    ->Arg(50)
    ->Arg(5)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace recreo

BENCHMARK_MAIN();
