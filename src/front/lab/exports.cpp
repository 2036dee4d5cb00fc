// The functions that cross between C++ and the lab's workers.
#include <exception>
#include <utility>

#include "front/lab/desk.hpp"

extern "C" {
void recreo_tell(double share);
double recreo_order(const char* json);
}

namespace {

std::string inbox;
std::string outbox;

// While an order is being carried out.
const recreo::lab::Hear* listener = nullptr;
std::exception_ptr thrown;

recreo::grade::Seconds carry_out(const recreo::Json& order, const recreo::lab::Hear& hear) {
  listener = &hear;
  const recreo::grade::Seconds taken(recreo_order(recreo::dump_json(order).c_str()));
  listener = nullptr;
  if (thrown) std::rethrow_exception(std::exchange(thrown, nullptr));
  return taken;
}

bool show_progress(double share) {
  recreo_tell(share);
  return true;
}

}  // namespace

extern "C" {

// Room for the next request, or for the next line that a program has written.
char* recreo_inbox(std::size_t bytes) {
  inbox.assign(bytes, '\0');
  return inbox.data();
}

// The reply holds until the next call.
const char* recreo_call() {
  static recreo::lab::Desk desk(carry_out, {.progress = show_progress});
  outbox = desk.call(std::exchange(inbox, {}));
  return outbox.data();
}

std::size_t recreo_reply_size() { return outbox.size(); }

// An exception must not unwind through the interpreter, so it stops the game and waits for the order's end.
const char* recreo_hear(std::size_t bytes) {
  static std::optional<std::string> reply;
  try {
    reply =
        thrown || listener == nullptr ? std::nullopt : (*listener)(std::string_view(inbox).substr(0, bytes));
  } catch (...) {
    thrown = std::current_exception();
    reply.reset();
  }
  return reply ? reply->c_str() : nullptr;
}
}
