#include "games/sampling/run.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>

#include "core/thread_pool.hpp"

namespace recreo::sampling {
namespace {

int games_in_a_block(const Simulator& simulator) {
  // About a millisecond of work. With a prime here and sizes that halve, the last digits of draws_per_game,
  // which may differ between platforms, do not decide the size.
  constexpr double most_draws = 4'000'037;
  constexpr int fewest_games = 32;
  int games = 1 << 16;
  while (games > fewest_games && games * simulator.draws_per_game > most_draws) games /= 2;
  return games;
}

// The blocks of one run, handed out in order.
class Blocks {
 public:
  Blocks(const Simulator& simulator, const Plan& plan)
      : simulator_(simulator), plan_(plan), size_(games_in_a_block(simulator)), sample_{plan} {}

  [[nodiscard]] std::int64_t count() const { return (plan_.games + size_ - 1) / size_; }
  [[nodiscard]] double share_done() const {
    return static_cast<double>(done_) / static_cast<double>(count());
  }
  void stop() { stopped_ = true; }

  // Plays blocks until none is left or the run is stopped. A failure stops it for every thread.
  void play(const std::function<void()>& after_each) try {
    while (!stopped_) {
      const std::int64_t block = next_++;
      if (block >= count()) return;
      const int games = static_cast<int>(std::min<std::int64_t>(size_, plan_.games - block * size_));
      DiceStream dice(plan_.seed, block);
      add(simulator_.play(dice, games), games);
      if (after_each) after_each();
    }
  } catch (...) {
    stop();
    throw;
  }

  [[nodiscard]] Sample so_far() {
    const std::scoped_lock lock(mutex_);
    sample_.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
    return sample_;
  }

 private:
  void add(const std::vector<Counts>& all, int games) {
    const std::scoped_lock lock(mutex_);
    sample_.games += games;
    sample_.counts.resize(all.size());
    for (std::size_t i = 0; i < all.size(); ++i) {
      Counts& total = sample_.counts[i];
      total.resize(std::max(total.size(), all[i].size()));
      std::transform(all[i].begin(), all[i].end(), total.begin(), total.begin(), std::plus{});
    }
    ++done_;
  }

  const Simulator& simulator_;
  const Plan plan_;
  const int size_;
  const std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  std::atomic<std::int64_t> next_ = 0;
  std::atomic<std::int64_t> done_ = 0;
  std::atomic<bool> stopped_ = false;
  std::mutex mutex_;
  Sample sample_;
};

}  // namespace

Sample run(const Simulator& simulator, const Plan& plan, const Work& work, const SampleWatcher& watch) {
  Blocks blocks(simulator, plan);
  const std::function<void()> report = [&] {
    if (!work.progress(blocks.share_done())) blocks.stop();
    if (watch) watch([&] { return blocks.so_far(); });
  };
  const auto threads = static_cast<int>(std::clamp<std::int64_t>(blocks.count(), 1, work.threads));
  ThreadPool(threads).for_each(threads,
                               [&](int, int worker) { blocks.play(worker == 0 ? report : nullptr); });
  return blocks.so_far();
}

}  // namespace recreo::sampling
