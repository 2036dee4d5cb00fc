// The simulators against plain ones, and the exact analysis of the largest boards. A counter whose name
// begins with `times` is a ratio of games per second.
#include <benchmark/benchmark.h>
#include <hwy/highway.h>

#include <string>

#include "games/findings.hpp"
#include "games/penalties/game.hpp"
#include "games/snakes/boards.hpp"
#include "games/snakes/game.hpp"
#include "reference/plain_chance.hpp"
#include "timing.hpp"

namespace recreo {
namespace {

using Values = Settings::Values;

const Values classic_alone{{"board", "classic"}, {"players", "1"}};

// The whole study, with its exact analysis and its report.
void simulate(const Study& study, const Values& values, int games, int threads = 1) {
  Settings settings(values);
  settings.set("games", std::to_string(games));
  settings.set("seed", "1");
  benchmark::DoNotOptimize(study.run(settings, {threads}));
}

// The two take turns, so that a busy moment slows both. `play_plainly` plays a fortieth as many games.
void compare(benchmark::State& state, const char* ratio, const Study& study, const Values& values, int games,
             const auto& play_plainly) {
  constexpr int share = 40;
  std::mt19937_64 random(1);
  double plain = 0;
  double fast = 0;
  for ([[maybe_unused]] auto step : state) {
    plain += share * bench::processor_seconds_of([&] { play_plainly(games / share, random); });
    fast += bench::processor_seconds_of([&] { simulate(study, values, games); });
  }
  state.counters["games_per_second"] = static_cast<double>(state.iterations()) * games / fast;
  state.counters[ratio] = plain / fast;
}

// As a programming book would have it: one player, an array of jumps, and the standard library's dice.
std::int64_t textbook_throws(const std::vector<int>& after_jump, int games, std::mt19937_64& random) {
  const int last = static_cast<int>(after_jump.size()) - 1;
  std::uniform_int_distribution die(1, snakes::die_faces);
  std::int64_t throws = 0;
  for (; games > 0; --games) {
    int square = 0;
    while (square < last) {
      const int landed = square + die(random);
      if (landed <= last) square = after_jump[landed];
      ++throws;
    }
  }
  return throws;
}

void against_the_textbook(benchmark::State& state, std::int64_t instruction_set) {
  const snakes::Rules rules(snakes::board_from(Settings(classic_alone)));
  std::vector<int> after_jump;
  for (int square = 0; square <= rules.board().squares; ++square)
    after_jump.push_back(rules.after_jump(square));
  hwy::SetSupportedTargetsForTest(instruction_set);
  compare(state, "times_textbook", snakes::simulate_study(), classic_alone, 20'000'000,
          [&](int games, std::mt19937_64& random) {
            benchmark::DoNotOptimize(textbook_throws(after_jump, games, random));
          });
  hwy::SetSupportedTargetsForTest(0);
}

void simulate_snakes(benchmark::State& state, const Values& values, int games) {
  const Settings settings(values);
  const snakes::Rules rules(snakes::board_from(settings));
  const int players = settings.number(snakes::setting::players);
  compare(state, "times_plain", snakes::simulate_study(), values, games,
          [&](int count, std::mt19937_64& random) {
            benchmark::DoNotOptimize(reference::race_plainly(rules, players, count, random));
          });
}

void simulate_penalties(benchmark::State& state) {
  compare(state, "times_plain", penalties::simulate_study(), {}, 20'000'000,
          [](int games, std::mt19937_64& random) {
            for (; games > 0; --games) benchmark::DoNotOptimize(reference::kick_plainly({}, random));
          });
}

// By the clock on the wall, so it needs an idle machine.
void all_cores(benchmark::State& state) {
  const auto seconds_on = [](int threads) {
    return bench::seconds_of([&] { simulate(snakes::simulate_study(), classic_alone, 50'000'000, threads); });
  };
  double one = 0;
  double all = 0;
  for ([[maybe_unused]] auto step : state) {
    one += seconds_on(1);
    all += seconds_on(static_cast<int>(std::thread::hardware_concurrency()));
  }
  state.counters["times_one_thread"] = one / all;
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

void five_rounds(benchmark::internal::Benchmark* entry) {
  entry->Iterations(5)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(simulate_snakes, usual, Values{}, 20'000'000)->Apply(five_rounds);
BENCHMARK_CAPTURE(simulate_snakes, six_again, (Values{{"six-again", ""}}), 2'000'000)->Apply(five_rounds);
BENCHMARK_CAPTURE(simulate_snakes, squares_10000, (Values{{"squares", "10000"}}), 200'000)
    ->Apply(five_rounds);
BENCHMARK(simulate_penalties)->Apply(five_rounds);
BENCHMARK(all_cores)->Apply(five_rounds);
BENCHMARK(solve_snakes)
    ->ArgName("gap")
    ->Arg(10'000)
    ->Arg(500)
    ->Arg(50)
    ->Arg(5)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace recreo

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  for (const std::int64_t set : hwy::SupportedAndGeneratedTargets()) {
    const std::string name = std::string("classic_alone/") + hwy::TargetName(set);
    recreo::five_rounds(benchmark::RegisterBenchmark(name.c_str(), recreo::against_the_textbook, set));
  }
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
}
