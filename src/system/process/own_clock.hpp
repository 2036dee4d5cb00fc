// The time charged to a program: its processor time, plus the time that it sleeps while Recreo waits for it.
// Waiting for a core, or for a busy or suspended Recreo, is not charged.
#pragma once

#include <atomic>
#include <chrono>
#include <memory>

#include "system/process/descendants.hpp"

namespace recreo {

// It is in shared memory: the supervisor advances it, and Recreo reads it.
class OwnClock {
 public:
  using Seconds = std::chrono::duration<double>;
  static constexpr std::chrono::milliseconds tick{20};

  // Throws std::bad_alloc.
  OwnClock();

  [[nodiscard]] Seconds now() const { return Seconds(shared_->seconds); }
  void set_awaited(bool awaited) { shared_->awaited = awaited; }

  // Once a tick. `is_unheard` says that Recreo has yet to read something that the program wrote.
  void advance(const std::vector<Descendant>& processes, bool is_unheard);

 private:
  struct Shared {
    std::atomic<double> seconds{0};
    std::atomic<bool> awaited{false};
  };

  std::shared_ptr<Shared> shared_;
  std::chrono::steady_clock::time_point last_look_ = std::chrono::steady_clock::now();
  Seconds computed_{};
};

}  // namespace recreo
