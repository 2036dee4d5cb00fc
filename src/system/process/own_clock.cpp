#include "system/process/own_clock.hpp"

#include <sys/mman.h>
#include <sys/times.h>
#include <unistd.h>

#include <algorithm>
#include <new>
#include <utility>

namespace recreo {

OwnClock::OwnClock() {
  void* const memory =
      ::mmap(nullptr, sizeof(Shared), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
  shared_.reset(new (memory) Shared, [](Shared* shared) { ::munmap(shared, sizeof(Shared)); });
}

void OwnClock::advance(const std::vector<Descendant>& processes, bool is_unheard) {
  const auto look = std::chrono::steady_clock::now();
  const Seconds passed = look - std::exchange(last_look_, look);

  tms reaped{};
  ::times(&reaped);
  std::int64_t ticks = reaped.tms_cutime + reaped.tms_cstime;
  for (const Descendant& process : processes) ticks += process.processor_ticks;
  const Seconds total(static_cast<double>(ticks) / static_cast<double>(::sysconf(_SC_CLK_TCK)));
  // Several cores at once count as one.
  const Seconds computed = std::clamp(total - std::exchange(computed_, total), Seconds(0), passed);

  const bool asleep = shared_->awaited && !is_unheard && std::ranges::none_of(processes, wants_a_core);
  // A long gap between two looks means that the supervisor was suspended too.
  const Seconds slept = asleep ? std::min<Seconds>(passed, 3 * tick) : Seconds(0);
  shared_->seconds = (now() + std::max(computed, slept)).count();
}

}  // namespace recreo
