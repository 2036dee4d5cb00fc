// The functions that cross between C++ and the worker.
#include <string>

#include "front/wasm/bridge.hpp"

namespace {

std::string inbox;
std::string outbox;

}  // namespace

extern "C" {

void recreo_tell(const char* json);

// Room for the next request.
char* recreo_inbox(std::size_t bytes) {
  inbox.assign(bytes, '\0');
  return inbox.data();
}

// Answers the request in the inbox. The reply is valid until the next call.
const char* recreo_call() {
  static recreo::wasm::Bridge bridge([](const std::string& json) { recreo_tell(json.c_str()); });
  outbox = bridge.call(inbox);
  return outbox.c_str();
}
}
