#include <fmt/format.h>
#include <gtest/gtest.h>

#include "games/cops/notation.hpp"
#include "grade/exercises/robber/round.hpp"

namespace recreo::grade {
namespace {

// "n" or "exception:3:words".
std::string in_brief(const robber::MoveOrFailure& reply) {
  const auto* const failure = std::get_if<robber::RobberFailure>(&reply);
  if (failure == nullptr) return cops::code_of(std::get<cops::Direction>(reply));
  return fmt::format("{}:{}:{}", robber::name_of(failure->cause), failure->site.line, failure->words.key());
}

std::string first_answer(const std::string& line) {
  return in_brief(robber::reply_in({{Returned{line}}}, false));
}

std::string after_events(const std::vector<std::string>& events) {
  const FileNames names;
  Listener listener(names);
  for (const std::string& event : events) listener.hear('\x1e' + event);
  return in_brief(robber::reply_in(listener.trace(), true));
}

TEST(Answers, NameDirectionsAsPeopleWriteThem) {
  for (const char* west : {"o", "w", "W\r", "  O ", "Oeste", "WEST", "\xEF\xBB\xBFo"}) {
    EXPECT_EQ(first_answer(west), "o") << west;
  }
}

TEST(Answers, MayBeAnErrorWithAReason) {
  EXPECT_EQ(first_answer("error"), "error_answer:0:");
  EXPECT_EQ(first_answer("Error: no way out"), "error_answer:0:no way out");
  EXPECT_EQ(first_answer("errors"), "no_direction:0:errors");
}

TEST(Answers, AreNotGuessedFromOtherLines) {
  for (const std::string line : {"", "ns", "n s", "3", "d = n", "value 0 n"}) {
    EXPECT_EQ(first_answer(line), "no_direction:0:" + line);
  }
}

TEST(Answers, FromAnAdapterCarryFaultsAndLines) {
  EXPECT_EQ(after_events({"returned\t\t0\t0\tNorte", "finished"}), "n");
  EXPECT_EQ(after_events({"returned", "finished"}), "no_value:0:");
  EXPECT_EQ(after_events({"returned\t\t0\t0\t[1 2]", "finished"}), "bad_value:0:[1 2]");
  EXPECT_EQ(after_events({"crashed\ta.m\t12\t0\tx: out of bound"}), "exception:12:x: out of bound");
  EXPECT_EQ(after_events({"returned\t\t0\t0\tn", "unsupported\ta.m\t2\t0\tclip"}), "unsupported:2:clip");
}

TEST(Answers, ThatAreNoDirectionComeBeforeBeingOutOfStep) {
  const auto with = [](const std::string& second) {
    return in_brief(
        robber::reply_in({{Returned{"n"}, Returned{second}}, {Ending::Cause::out_of_step}}, false));
  };
  EXPECT_EQ(with("s"), "out_of_step:0:");
  EXPECT_EQ(with("Next?"), "no_direction:0:Next?");
}

}  // namespace
}  // namespace recreo::grade
