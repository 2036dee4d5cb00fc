#pragma once

#include "core/work.hpp"

namespace recreo {

// What a job may ask and tell, from its own thread.
struct Job {
  std::size_t number;
  std::function<bool()> go_on;
  std::function<void(double)> progress;  // the share of this job that is done
};

// For jobs that each wait for a program: `work.threads` at a time, while the calling thread shows the
// progress. Stops all, and throws, at the first exception or when `work` says to stop.
void in_parallel(std::size_t jobs, const Work& work, const std::function<void(const Job&)>& run);

}  // namespace recreo
