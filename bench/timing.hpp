// What benchmarks need in order to give a ratio to a plain reference.
#pragma once

#include <benchmark/benchmark.h>

#include <chrono>
#include <ctime>
#include <thread>

namespace recreo::bench {

double seconds_of(const auto& action) {
  const auto start = std::chrono::steady_clock::now();
  action();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// Leaves out the time that other programs had the processor.
double processor_seconds_of(const auto& action) {
  const std::clock_t start = std::clock();
  action();
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

// Runs the benchmark's loop over `action`.
double mean_seconds(benchmark::State& state, const auto& action) {
  const double seconds = seconds_of([&] {
    for ([[maybe_unused]] auto step : state) action();
  });
  return seconds / static_cast<double>(state.iterations());
}

// The threads are the benchmark's first argument.
inline void on_one_and_all_cores(benchmark::internal::Benchmark* entry) {
  entry->ArgName("threads")->Arg(1)->Unit(benchmark::kMillisecond)->UseRealTime();
  const int cores = static_cast<int>(std::thread::hardware_concurrency());
  if (cores > 1) entry->Arg(cores);
}

}  // namespace recreo::bench
