// The core as the page sees it: a request and a reply, both JSON. web/src/protocol.ts lists the calls.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "front/wasm/page_match.hpp"

namespace recreo::wasm {

// `message` is a request as one line of JSON, and then a file if the call takes one. The reply has the value
// that `dispatch` gives for them, or what it throws.
std::string reply_to(std::string_view message,
                     const std::function<Json(const Json&, std::string_view)>& dispatch);

// Holds one match at most. The page stops a long call by ending the worker that the bridge lives in.
class Bridge {
 public:
  // `tell` receives progress, as JSON, while a long call runs.
  explicit Bridge(std::function<void(const std::string& json)> tell) : tell_(std::move(tell)) {}

  std::string call(std::string_view message);

 private:
  Json dispatch(const Json& request, std::string_view file);
  Json start(const Json& request);
  Json open(std::string_view text);
  Json simulate(const Json& request);

  bool news_is_due();
  Work reported_work();

  std::function<void(const std::string&)> tell_;
  std::chrono::steady_clock::time_point last_news_;
  std::optional<PageMatch> match_;
};

}  // namespace recreo::wasm
