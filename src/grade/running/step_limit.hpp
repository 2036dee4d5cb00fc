// Bounds the checker's own work on one program. It counts steps and not time, so that a verdict does not
// depend on the machine's load.
#pragma once

#include <cstdint>
#include <functional>

#include "core/error.hpp"

namespace recreo::grade {

struct StepLimit {
  // Asked once in every `between_questions` steps. False stops the work with Interrupted.
  std::function<bool()> go_on{};
  std::uint64_t most = 1'000'000'000;

  static constexpr std::uint64_t between_questions = 1 << 16;
};

// Its message is for the checks that are left unknown.
class OutOfSteps : public Error {
 public:
  OutOfSteps();
};

// While it lives, it holds the steps of its own thread to a limit.
class StepCounter {
 public:
  explicit StepCounter(StepLimit limit);
  ~StepCounter();
  StepCounter(const StepCounter&) = delete;
  StepCounter& operator=(const StepCounter&) = delete;

 private:
  friend void count_steps(std::uint64_t steps);

  StepLimit limit_;
  StepCounter* outer_;
  std::uint64_t taken_ = 0;
  std::uint64_t next_question_ = StepLimit::between_questions;
};

// For every loop whose length a program can sway. A step is about as much work as one look at a square or at
// a letter. Throws OutOfSteps or Interrupted, and does nothing where there is no StepCounter.
void count_steps(std::uint64_t steps = 1);

}  // namespace recreo::grade
