#include "front/lab/desk.hpp"

#include <gmock/gmock.h>

namespace recreo::lab {
namespace {

// The page ends a worker that stays silent, and blames the program.
TEST(Desk, GivesSignsOfLifeWhileTheCheckerWorks) {
  const Interpreter talkative = [](const Json& order, const Hear& hear) {
    if (order["do"] == "start") {
      hear("\x1eready");
    } else {
      for (int line = 0; line < 1000; ++line) hear("A great deal for the checker to read");
      hear("\x1e" + std::string("finished"));
    }
    return grade::Seconds(0);
  };
  int signs = 0;
  Desk desk(talkative, {.progress = [&](double /*share*/) { return ++signs > 0; }});
  const auto call = [&](const std::string& request) {
    EXPECT_THAT(desk.call(request + '\n'), testing::StartsWith(R"({"value":)")) << request;
  };
  call(R"({"call": "set", "exercise": "snakes", "settings": {}})");
  call(R"({"call": "own", "files": [{"name": "a.py", "text": "pass"}]})");
  signs = 0;
  call(R"({"call": "examine", "student": 0})");
  EXPECT_GT(signs, 0);
}

}  // namespace
}  // namespace recreo::lab
