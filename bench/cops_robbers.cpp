// How well the robbers who have no table play against it, and how fast the lookahead robber replies.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>

#include "games/cops/robbers/lookahead.hpp"
#include "games/cops/settings.hpp"
#include "games/cops/solver/table.hpp"
#include "reference/cops_samples.hpp"

namespace recreo::cops {
namespace {

// The counters are percentages. `of_par` is the turns that he lasts against perfect cops, over par.
void skill(benchmark::State& state, const Rules& rules, Level level) {
  const Oracle table = solve(rules);
  reference::MoveCounts counts;
  double lasted = 0;
  double par = 0;
  for ([[maybe_unused]] auto step : state) {
    counts = reference::count_moves(level, rules, table, reference::random_positions(rules, 5000, 1));
    for (const Position& start : reference::random_positions(rules, 100, 2)) {
      if (table(start) == never) continue;
      par += table(start);
      lasted += reference::turns_lasted(level, rules, table, start);
    }
  }
  const auto add_share = [&](const char* name, double part, double whole) {
    if (whole > 0) state.counters[name] = 100 * part / whole;
  };
  add_share("optimal", counts.optimal, counts.asked);
  add_share("decisive_optimal", counts.decisive_optimal, counts.decisive);
  add_share("escapes_kept", counts.escapes_kept, counts.escapes);
  add_share("of_par", lasted, par);
}

// Each iteration is one reply, in a new position. `slowest_ms` is processor time.
void reply(benchmark::State& state, const Rules& rules) {
  const std::vector<Position> positions =
      reference::random_positions(rules, static_cast<int>(state.max_iterations), 1);
  auto position = positions.begin();
  std::clock_t slowest = 0;
  for ([[maybe_unused]] auto step : state) {
    const std::clock_t start = std::clock();
    benchmark::DoNotOptimize(lookahead_move(rules, *position++));
    slowest = std::max(slowest, std::clock() - start);
  }
  state.counters["slowest_ms"] = 1000.0 * static_cast<double>(slowest) / CLOCKS_PER_SEC;
}

void add_skill(const std::string& name, const Rules& rules) {
  for (const Level level : {Level::lookahead, Level::greedy, Level::random}) {
    const std::string title = "skill/" + name + '/' + setting::robber.keys()[static_cast<int>(level)];
    benchmark::RegisterBenchmark(title.c_str(), skill, rules, level)->Iterations(1)->Unit(benchmark::kSecond);
  }
}

void add_reply(const std::string& name, const Rules& rules) {
  const std::string title = "reply/" + name;
  benchmark::RegisterBenchmark(title.c_str(), reply, rules)->Iterations(300)->Unit(benchmark::kMillisecond);
}

template <class Add>
void add_variants(Add add, const std::string& name, const Board& board) {
  add(name, {board, 2});
  add(name + "_wait", {board, 2, true});
  add(name + "_one_cop", {board, 1});
}

}  // namespace
}  // namespace recreo::cops

int main(int argc, char** argv) {
  using namespace recreo::cops;
  using recreo::reference::scattered_map;
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  add_variants(add_reply, "open_100x100", {100, 100});
  add_variants(add_reply, "walls_100x100", scattered_map(100, 15, 1));
  add_variants(add_skill, "open_20x20", {20, 20});
  add_variants(add_skill, "walls_20x20", scattered_map(20, 15, 1));
  for (const std::string& name : setting::map.keys()) add_skill(name, {recreo::reference::map_named(name)});
  benchmark::RunSpecifiedBenchmarks();
}
