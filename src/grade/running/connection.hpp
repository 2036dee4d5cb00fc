// How bytes travel to and from a program, which is all that differs between the hosts: a computer has a
// process and pipes, and the lab has an interpreter in its worker.
#pragma once

#include <memory>

#include "grade/running/adapter.hpp"
#include "grade/running/submission.hpp"

namespace recreo::grade {

// One game or one call, as the task has it.
struct Order {
  const Arguments& arguments;
  Seconds patience;  // for a call's answer, or between two events of a game
  Seconds budget;    // the most that `time_used` may come to
  Watch watch = Watch::never;
};

// What a program did between its start and its stop, apart from its traces.
struct Usage {
  Seconds elapsed{};
  std::string stderr_tail{};
  std::uint64_t stderr_bytes = 0;
};

class Connection {
 public:
  virtual ~Connection() = default;

  [[nodiscard]] virtual bool is_running() const = 0;
  // The listener is over afterwards only if the program could not start.
  virtual void start(Seconds patience, Listener& listener) = 0;
  // The listener is always over afterwards.
  virtual void send(const Order& order, Listener& listener) = 0;
  // Since the last `stop`.
  [[nodiscard]] virtual Seconds time_used() const = 0;
  // With a listener, the program gets a moment to leave by itself, and an answer too many goes there.
  virtual Usage stop(Listener* listener) = 0;
  // A sentence that says where the budget is set.
  [[nodiscard]] virtual Text how_to_allow_more_time() const = 0;

  Adapter adapter;
};

// Throws BadInput for work that is no program, and Error for a missing interpreter or compiler.
using Host = std::function<std::unique_ptr<Connection>(const Submission&, const Task&)>;

}  // namespace recreo::grade
