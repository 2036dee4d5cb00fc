#include "system/in_parallel.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <numeric>
#include <vector>

#include "core/error.hpp"

namespace recreo {

void in_parallel(std::size_t jobs, const Work& work, const std::function<void(const Job&)>& run) {
  constexpr std::size_t most_at_once = 128;  // each takes some descriptors, and the usual limit is 1,024
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> stopping = false;
  std::exception_ptr failure;
  std::vector<std::atomic<double>> shares(jobs);
  const auto serve = [&] {
    try {
      for (std::size_t job = next++; job < jobs && !stopping; job = next++) {
        run({job, [&] { return !stopping; }, [&](double share) { shares[job] = share; }});
        shares[job] = 1;
      }
    } catch (...) {
      if (!stopping.exchange(true)) failure = std::current_exception();
    }
  };
  std::vector<std::future<void>> workers;
  while (workers.size() < std::min({jobs, most_at_once, static_cast<std::size_t>(work.threads)}))
    workers.push_back(std::async(std::launch::async, serve));
  try {
    for (const std::future<void>& worker : workers) {
      while (worker.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
        if (!work.progress(std::accumulate(shares.begin(), shares.end(), 0.0) / static_cast<double>(jobs)))
          stopping = true;
      }
    }
  } catch (...) {
    stopping = true;  // or each future would wait for all the jobs
    throw;
  }
  if (failure) std::rethrow_exception(failure);
  if (stopping) throw Interrupted();
}

}  // namespace recreo
